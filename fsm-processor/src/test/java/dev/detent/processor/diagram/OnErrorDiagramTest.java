package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OnErrorDiagramTest {
  private static final String PUMP =
      """
      @StateMachine(initial = Chart.Running.class)
      final class Chart {
        @State(id = 1)
        @OnError(value = {java.io.IOException.class, ArithmeticException.class}, to = Off.class)
        static final class Running {
          @OnUpdate void pump() {}
        }

        @State(id = 2, terminal = true) static final class Off {}
      }
      """;

  @ParameterizedTest
  @EnumSource(names = "SCXML", mode = EnumSource.Mode.EXCLUDE)
  void anArrowNamesItsExceptions(Format format) throws IOException {
    assertThat(Machines.draw(PUMP, format)).contains("error IOException, ArithmeticException");
  }

  @Test
  void scxmlTakesItsOwnErrorEventAndSaysHowThatDiffers() throws IOException {
    assertThat(Machines.draw(PUMP, Format.SCXML).replaceAll("\\s+", " "))
        .contains(
            ScxmlDifference.ON_ERROR.comment()
                + " --> <transition event=\"error.execution\""
                + " detent:exceptions=\"java.io.IOException java.lang.ArithmeticException\""
                + " target=\"OFF\"/>");
  }
}
