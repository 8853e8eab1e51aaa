package dev.detent.processor;

import dev.detent.processor.testing.Project;
import dev.detent.processor.testing.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** States may be named like keywords, and like the types and members that generated code uses. */
final class ReservedNamesTest {
  private static final List<String> NAMES =
      List.of(
          """
          State Object String Step Override Class Enum Void Exception Throwable SuppressWarnings
          Generated Chart Machine Outcome Snapshot StateKey MachineListener Duration List Set
          Fire Start Stop Update Advance Context Event Listener Queue Timers History Stack Enter
          Exit Dispatch Select Values Id Type Name Root Active Leaf Lanes Busy Service Seconds
          Switch Default New Int This Null True Yield Record Var Wait Notify ToString Finalize
          Ordinal Transition Timer Lane LanesOf Gate Part Exits SharedObjectsBuilt
          """
              .strip()
              .split("\\s+"));

  private static final String STATE =
      """
      @dev.detent.annotations.State(id = %d)
      @dev.detent.annotations.After(value = 5)
      final class %s {
        transient int visits;

        @dev.detent.annotations.OnEnter void enter() { visits++; }
        @dev.detent.annotations.OnExit void exit() throws java.io.IOException {}
        @dev.detent.annotations.OnUpdate static void update(float seconds) {}

        @dev.detent.annotations.OnEvent(to = %s.class, push = true)
        void next(Integer event, StringBuilder log) { log.append(visits); }
      }
      """;

  private static final String ROOT =
      """
      import static com.google.common.truth.Truth.assertThat;

      @dev.detent.annotations.StateMachine(
          initial = State.class, events = Integer.class, context = StringBuilder.class,
          switchable = true, persistent = true, states = {%s})
      final class Ring {
        static void check() {
          var machine = RingMachine.start(new StringBuilder());
          for (var state : RingMachine.StateId.values()) {
            assertThat(machine.state()).isEqualTo(state);
            machine.update(1);
            machine.fire(0);
          }
          assertThat(machine.context().toString()).isEqualTo("1".repeat(%d));
          assertThat(RingMachine.chart().states().get(1).type()).isEqualTo(Object.class);
        }
      }
      """;

  @ParameterizedTest(name = "package \"{0}\"")
  @ValueSource(strings = {"", "awkward"})
  void aFileForEachState(String packageName, @TempDir Path directory) throws Exception {
    List<Source> sources = new ArrayList<>();
    for (int i = 0; i < NAMES.size(); i++) {
      String next = NAMES.get((i + 1) % NAMES.size());
      sources.add(source(packageName, NAMES.get(i), STATE.formatted(i, NAMES.get(i), next)));
    }
    String states = NAMES.stream().map(name -> name + ".class").collect(Collectors.joining(", "));
    sources.add(source(packageName, "Ring", ROOT.formatted(states, NAMES.size())));

    AwkwardCodeTest.compileAndRun(new Project("Ring", sources, List.of()), directory);
  }

  private static Source source(String packageName, String name, String text) {
    return packageName.isEmpty()
        ? new Source(name, text)
        : new Source(packageName + "/" + name, "package " + packageName + ";\n" + text);
  }
}
