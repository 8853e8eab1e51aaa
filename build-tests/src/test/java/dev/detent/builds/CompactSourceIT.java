package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompactSourceIT {
  @Test
  void aMachineInACompactSourceFileGetsOneTaggedError(@TempDir Path work) throws Exception {
    Path sources = work.resolve("sources");
    Trees.write(
        sources.resolve("Script.java"),
        """
        import dev.detent.annotations.*;

        enum Event { PRESS }

        @StateMachine(events = Event.class)
        static class Lamp {
          @State(id = 1) static class On { @OnEvent(named = "PRESS") void flicker(Event event) {} }
        }

        void main() { LampMachine.start().fire(Event.PRESS); }
        """);

    Command.Result result =
        Toolchain.JAVAC_25
            .tool("javac", "-processorpath", Checkout.jar("fsm-processor"))
            .with("-cp", Checkout.runtimePath(), "-d", work.resolve("classes"), "Script.java")
            .in(sources)
            .run();

    assertThat(result.output())
        .contains("Script.java:5: error: [fsm:inaccessible] Lamp is in a compact source file");
    assertThat(result.output().lines().filter(line -> line.contains(".java:")).count())
        .isEqualTo(1);
  }
}
