package dev.detent.processor.diagram;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.detent.processor.DetentProcessor;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import javax.tools.StandardLocation;

/** The machines that the diagram tests draw. Each has the root {@code Chart}, in no package. */
final class Machines {
  static final String LAMP =
      """
      @StateMachine(initial = Chart.Dark.class, events = Chart.Key.class)
      final class Chart {
        enum Key { PRESS }

        @State(id = 1) @OnEvent(named = "PRESS", to = Lit.class) static final class Dark {}
        @State(id = 2) @OnEvent(named = "PRESS", to = Dark.class) static final class Lit {}
      }
      """;

  static final String PLAYER =
      """
      @StateMachine(initial = Chart.Idle.class, events = Chart.Key.class)
      @OnEvent(value = Chart.Power.class, to = Chart.Off.class)
      final class Chart {
        sealed interface Key {}
        sealed interface Transport extends Key {}
        record Play() implements Transport {}
        record Stop() implements Transport {}
        record Power() implements Key {}

        @State(id = 1)
        @OnEvent(value = Stop.class, to = Pop.class)
        static final class Idle {
          boolean hasDisc() { return true; }
          @OnEvent(value = Play.class, guard = "hasDisc", to = Busy.Last.class) void spin() {}
          @OnExit void wake() {}
        }

        @State(id = 2, parallel = true)
        @OnEvent(value = Transport.class, to = Idle.class, push = true)
        @OnDone(to = Idle.class)
        static final class Busy {
          @History(id = 3, deep = true) static final class Last {}

          @State(id = 4, initial = Sound.Playing.class)
          @OnEvent(value = Play.class, to = Sound.Playing.class)
          static final class Sound {
            @State(id = 5) @After(value = 1500, to = Ended.class) @Defer(Power.class)
            static final class Playing { @OnUpdate void decode() {} }
            @State(id = 6, terminal = true) static final class Ended {}
          }

          @State(id = 7, initial = Light.Blinking.class)
          static final class Light {
            @State(id = 8) @When(in = Sound.Ended.class, guard = "!isHeld", to = Out$.class)
            static final class Blinking {
              boolean isHeld() { return false; }
              @After(value = 100, repeat = true) void blink() {}
            }
            @State(id = 9, name = "OUT$", terminal = true) static final class Out$ {}
          }
        }

        @State(id = 10, terminal = true) static final class Off {}
      }
      """;

  private Machines() {}

  static Compilation compile(String source, String... options) {
    return Compiler.javac()
        .withProcessors(new DetentProcessor())
        .withOptions(List.of(options))
        .compile(
            JavaFileObjects.forSourceString(
                "Chart", "import dev.detent.annotations.*;\n" + source));
  }

  static String draw(String source, Format format) throws IOException {
    Compilation compilation =
        compile(source, "-Afsm.allow=stuck", "-Afsm.diagrams=" + format.optionValue());
    assertThat(compilation).succeededWithoutWarnings();
    try (InputStream file =
        compilation
            .generatedFile(StandardLocation.SOURCE_OUTPUT, "ChartMachine" + format.extension)
            .orElseThrow()
            .openInputStream()) {
      return new String(file.readAllBytes(), UTF_8);
    }
  }
}
