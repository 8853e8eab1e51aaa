package dev.detent.inspector;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.detent.inspector.machines.Keypad;
import dev.detent.inspector.machines.Keypad.Code;
import dev.detent.inspector.machines.KeypadMachine;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;

class ReturnedTargetsTest {
  private static Paths<Code, KeypadMachine> paths(int tries) {
    return Paths.of(KeypadMachine.chart(), () -> KeypadMachine.builder(new Keypad.Policy(tries)))
        .events(Code.values());
  }

  private static DynamicTest toShut(Paths<?, ?> paths) {
    return paths
        .tests()
        .filter(test -> test.getDisplayName().startsWith("enters SHUT"))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void coverageAndTheRecorderTellTheTargetsOfOneMethodApart() {
    Coverage coverage = new Coverage(KeypadMachine.chart());
    Recorder recorder = new Recorder(KeypadMachine.chart());
    KeypadMachine keypad =
        KeypadMachine.builder(new Keypad.Policy(3))
            .listener(coverage.listener())
            .listener(recorder)
            .start();

    List.of(Code.WRONG, Code.WRONG, Code.RIGHT).forEach(keypad::fire);

    assertThat(coverage.missedTransitions().stream().map(Object::toString))
        .containsExactly("ASKING -> SHUT: Code / check");
    assertThat(recorder.trace())
        .containsAtLeast("WRONG: ASKING -> ASKING", "RIGHT: ASKING -> OPEN")
        .inOrder();
  }

  @Test
  void pathsTellSituationsApartByTheirData() throws Throwable {
    DynamicTest test = toShut(paths(3));

    assertThat(test.getDisplayName()).isEqualTo("enters SHUT (start, WRONG, WRONG, WRONG)");
    test.getExecutable().execute();
  }

  @Test
  void dataThatGoesOnChangingIsFollowedOnlyIfItIsNamed() throws Throwable {
    var failure = assertThrows(AssertionError.class, toShut(paths(100)).getExecutable());

    assertThat(failure).hasMessageThat().contains("its method returns another target");
    assertThat(failure).hasMessageThat().contains("distinguishBy()");
    toShut(paths(100).distinguishBy(keypad -> keypad.data(Keypad.Asking.class)))
        .getExecutable()
        .execute();
  }

  @Test
  void theExplorerMarksDataAndEachReturnedTarget() {
    String page = Explorer.of(KeypadMachine.chart()).html();

    assertThat(page).contains("carries data");
    assertThat(page.split("\"traits\":\\[\"returned\"]", -1)).hasLength(4 + 1);
  }
}
