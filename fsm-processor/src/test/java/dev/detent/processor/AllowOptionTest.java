package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.util.List;
import org.junit.jupiter.api.Test;

final class AllowOptionTest {
  private static final Source DOOR =
      new Source(
          "Door",
          """
          import dev.detent.annotations.*;

          @StateMachine(initial = Door.Shut.class)
          class Door {
            @State(id = 1) static class Shut {}
            @State(id = 2, terminal = true) static class Gone {}
          }
          """);

  @Test
  void silencesTheWarningsListedAndNoOthers() {
    assertThat(compile("-Afsm.allow=stuck, dead-end").stream().map(Report::tag).toList())
        .containsExactly("unreachable");
  }

  @Test
  void anEmptyListSilencesNothing() {
    assertThat(compile("-Afsm.allow=").stream().map(Report::tag).toList())
        .containsExactly("unreachable", "dead-end");
  }

  @Test
  void anUnknownTagIsAnError() {
    assertThat(compile("-Afsm.allow=unreachable,dead-end,stuk").stream().map(Report::text).toList())
        .containsExactly(
            "[fsm:invalid-option] -Afsm.allow cannot silence \"stuk\": no warning has that tag. Did you mean \"stuck\"?");
  }

  private static List<Report> compile(String option) {
    return Report.of(new Javac().withOptions(option).compile(List.of(DOOR)));
  }
}
