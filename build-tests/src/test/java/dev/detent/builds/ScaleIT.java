package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.detent.builds.scale.LargeChart;
import dev.detent.builds.scale.LargeSources;
import dev.detent.builds.scale.Tally;
import dev.detent.runtime.Outcome;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScaleIT {
  /** HotSpot never compiles a larger method. */
  private static final int HUGE_METHOD = 8000;

  /** Initialisers, what compilers split off them, and the building of the chart. */
  private static final Pattern RUNS_ONCE =
      Pattern.compile(
          "\\$Structure[.$]|\\.(<clinit>|<init>|buildSharedObjects|\\$values|\\$SWITCH_TABLE\\$.*)\\(");

  @TempDir Path work;

  static Stream<Arguments> charts() {
    return Stream.of(
        Arguments.of(Toolchain.JAVAC_17, LargeChart.flat(2000)),
        Arguments.of(Toolchain.JAVAC_25, LargeChart.nested(2000)),
        Arguments.of(Toolchain.ECJ, LargeChart.flat(2048)));
  }

  @ParameterizedTest
  @MethodSource("charts")
  void aHugeMachineRunsInMethodsThatTheJitAccepts(Toolchain toolchain, LargeChart chart)
      throws Exception {
    LargeSources.write(chart, work.resolve("sources"));

    Path classes = compile(toolchain);

    try (LoadedMachine machine = new LoadedMachine(classes)) {
      assertThat(machine.chart().states()).hasSize(chart.states());
      assertThat(machine.chart().events()).hasSize(chart.states() / 10);
      assertThat(machine.chart().transitions()).hasSize(chart.states() * 10);
      assertWalksLike(chart, machine);
    }
    assertNoHugeMethod(classes);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 200})
  void oneStateMayHaveTwoHundredGuardedHandlers(int events) throws Exception {
    String handler =
        """
          boolean is%1$d(Tally tally) { return tally.checksum() == %1$d; }
          @OnEvent(value = Event.E%2$d.class, guard = "is%1$d", order = %1$d, to = Busy.class, actions = "note")
          void take%1$d(Tally tally) { tally.add(%1$d + 1 - 31 * %1$d); }
        """;
    Trees.write(
        work.resolve("sources/large/Event.java"),
        "package large; public sealed interface Event {"
            + IntStream.range(0, events)
                .mapToObj("record E%d() implements Event {}"::formatted)
                .collect(joining())
            + "}");
    Trees.write(
        work.resolve("sources/large/Large.java"),
        """
        package large;
        import dev.detent.annotations.*;
        import dev.detent.builds.scale.Tally;

        @StateMachine(events = Event.class, context = Tally.class)
        public final class Large {
          @State(id = 0)
          static final class Busy {
            @OnEnter void enter() {}
            @OnExit void exit() {}
            void note() {}
            %s
          }
        }
        """
            .formatted(
                IntStream.range(0, 200)
                    .mapToObj(i -> handler.formatted(i, i % events))
                    .collect(joining())));

    Path classes = compile(Toolchain.JAVAC_17);

    // Handler i is enabled when the checksum is i, and makes it i + 1.
    try (LoadedMachine machine = new LoadedMachine(classes)) {
      for (int i = 0; i < 200; i++) {
        assertThat(machine.fire(i % events)).isEqualTo(Outcome.HANDLED);
        assertThat(machine.tally.checksum()).isEqualTo(i + 1);
      }
      assertThat(machine.fire(0)).isEqualTo(Outcome.REFUSED);
    }
    assertNoHugeMethod(classes);
  }

  private Path compile(Toolchain toolchain) throws Exception {
    String classPath = Checkout.path(Checkout.runtimePath(), Checkout.locationOf(Tally.class));
    // This JVM has to load the result.
    List<String> options = toolchain == Toolchain.JAVAC_25 ? List.of("--release", "17") : List.of();
    Toolchain.Output output =
        toolchain.compile(
            work.resolve("sources"),
            work,
            classPath,
            Checkout.jar("fsm-processor").toString(),
            options);
    assertThat(output.messages()).isEmpty();
    return output.classes();
  }

  /** Fires random events that some active leaf handles, and follows them in the chart's tables. */
  private static void assertWalksLike(LargeChart chart, LoadedMachine machine) throws Exception {
    Random random = new Random(2);
    Tally expected = new Tally();
    List<Integer> active = new ArrayList<>(IntStream.range(0, chart.regions()).boxed().toList());
    for (int step = 0; step < 50_000; step++) {
      List<LargeChart.Edge> choices = chart.leaves().get(active.get(random.nextInt(active.size())));
      int event = choices.get(random.nextInt(choices.size())).event();
      boolean open = random.nextBoolean();
      for (int region = 0; region < active.size(); region++) {
        for (LargeChart.Edge edge : chart.leaves().get(active.get(region))) {
          if (edge.event() == event && (open || !edge.guarded())) {
            expected.add(edge.number());
            active.set(region, edge.target());
          }
        }
      }

      machine.tally.setOpen(open);
      machine.fire(event);
      if (chart.isNested() && step % 100 == 0) {
        machine.fire(chart.events() - 1);
        assertWithMessage("paused at step %s", step).that(machine.activeIds()).hasSize(1);
        machine.fire(chart.events() - 1);
      }

      assertWithMessage("leaves at step %s", step).that(machine.activeIds()).isEqualTo(active);
      assertWithMessage("actions at step %s", step)
          .that(machine.tally.checksum())
          .isEqualTo(expected.checksum());
    }
  }

  private static void assertNoHugeMethod(Path classes) throws Exception {
    Map<String, Integer> sizes = MethodSizes.of(classes, "LargeMachine");
    assertThat(sizes).isNotEmpty();
    sizes
        .entrySet()
        .removeIf(
            method ->
                method.getValue() <= HUGE_METHOD || RUNS_ONCE.matcher(method.getKey()).find());
    assertThat(sizes).isEmpty();
  }
}
