package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SubchartDiagramTest {
  private static final String INCLUDED =
      """
      @StateMachine(initial = Chart.Left.class)
      final class Chart {
        @Subchart(initial = Stride.Up.class)
        static final class Stride {
          @State(id = 1) @When(guard = "lands", to = Down.class) static final class Up {}
          @State(id = 2, terminal = true) static final class Down {}
        }
        @State(id = 1) @Include(value = Stride.class, idOffset = 10) @OnDone(to = Right.class)
        static final class Left { boolean lands() { return true; } }
        @State(id = 2) @Include(value = Stride.class, idOffset = 20) @OnDone(to = Left.class)
        static final class Right { boolean lands() { return false; } }
      }
      """;

  private static final String WRITTEN_OUT =
      """
      @StateMachine(initial = Chart.Left.class)
      final class Chart {
        @State(id = 1, initial = Left.LeftUp.class) @OnDone(to = Right.class)
        static final class Left {
          boolean lands() { return true; }
          @State(id = 11) @When(guard = "lands", to = LeftDown.class) static final class LeftUp {}
          @State(id = 12, terminal = true) static final class LeftDown {}
        }
        @State(id = 2, initial = Right.RightUp.class) @OnDone(to = Left.class)
        static final class Right {
          boolean lands() { return false; }
          @State(id = 21) @When(guard = "lands", to = RightDown.class) static final class RightUp {}
          @State(id = 22, terminal = true) static final class RightDown {}
        }
      }
      """;

  @ParameterizedTest
  @EnumSource(Format.class)
  void copiesAreDrawnAsIfTheyWereWrittenOut(Format format) throws IOException {
    assertThat(Machines.draw(INCLUDED, format)).isEqualTo(Machines.draw(WRITTEN_OUT, format));
  }
}
