package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Each finding reads the same however many regions have nothing to do with it. */
final class UnrelatedRegionsIT {
  private static final String MISTAKES =
      """
      @State(id = 1, initial = Job.Running.class) static class Job {
        @State(id = 2, initial = Running.Trying.class) @OnDone(to = Over.class) static class Running {
          @State(id = 3) @OnEvent(named = "WIN", to = Won.class) @OnEvent(named = "FAIL", to = Waiting.class)
          static class Trying {}
          @State(id = 4) @OnEvent(named = "FAIL", to = Waiting.class) static class Waiting {}
          @State(id = 5, terminal = true) static class Won {}
        }
        @State(id = 6, terminal = true) static class Over {}
      }
      @State(id = 10, initial = Bill.Due.class) static class Bill {
        @State(id = 11) @After(value = 900, to = Due.class, order = 1) @After(value = 500, to = Late.class)
        @Defer(named = "PAY")
        static class Due {}
        @State(id = 12) @After(value = 100, to = Open.class) static class Late {}
        @State(id = 13) @OnEvent(named = "PAY", to = Due.class) static class Open {}
      }
      @State(id = 20, initial = Guard.Patrol.class) static class Guard {
        @State(id = 21) @OnEvent(named = "HIT", to = Stunned.class, push = true) static class Patrol {}
        @State(id = 22) @OnEvent(named = "WAKE", to = Patrol.class) static class Stunned {}
      }
      @State(id = 30, initial = Batch.Idle.class) static class Batch {
        @State(id = 31) @OnEvent(named = "RUN", to = Busy.class) static class Idle {}
        @State(id = 32) @OnDone(to = Busy.class) static class Busy {
          @State(id = 33, terminal = true) static class Empty {}
        }
      }
      """;

  private static final String INTERLOCK =
      """
      @State(id = 40, initial = Leaf.Shut.class) static class Leaf {
        @State(id = 41) @OnEvent(named = "OPEN", in = Bolt.Drawn.class, to = Wide.class) static class Shut {}
        @State(id = 42) @OnEvent(named = "OPEN", to = Shut.class) static class Wide {}
      }
      @State(id = 50, initial = Bolt.Drawn.class) static class Bolt {
        @State(id = 51) @OnEvent(named = "LOCK", in = Leaf.Shut.class, to = Shot.class) static class Drawn {}
        @State(id = 52) @OnEvent(named = "LOCK", to = Drawn.class) static class Shot {}
      }
      """;

  /** What a bystander has on its two states; {@code #} is its number. */
  enum Bystander {
    EVENTS("@OnEvent(named = \"E#\", to = %s#.class)"),
    ONE_SHARED_EVENT("@OnEvent(named = \"E0\", guard = \"luck\", to = %s#.class)"),
    TIMERS("@After(value = 1#1, to = %s#.class)"),
    POLLED_CONDITIONS("@When(polled = true, guard = \"luck\", to = %s#.class)"),
    METHODS_THAT_MAY_RAISE("@OnEvent(named = \"E#\", actions = \"work\", to = %s#.class)");

    private final String transition;

    Bystander(String transition) {
      this.transition = transition;
    }

    String region() {
      return """
          @State(id = 1#00, initial = R#.Off#.class) static class R# {
            @State(id = 1#01) %s static class Off# {}
            @State(id = 1#02) %s static class On# {}
          }
          """
          .formatted(transition.formatted("On"), transition.formatted("Off"));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theMessagesStayTheSame(Bystander bystander) {
    List<Report> alone = compile(bystander, 0);

    assertThat(alone.stream().map(Report::tag).toList())
        .containsExactly("stuck", "never-taken", "lost-event", "stack-grows", "runaway");
    assertThat(compile(bystander, 58).stream().map(Report::text).toList())
        .containsExactlyElementsIn(alone.stream().map(Report::text).toList());
  }

  @Test
  void aTokenRingIsProvedAlthoughEachRuleDependsOnAllRegions() {
    String region =
        """
        @State(id = 1#00, initial = R#.%s#.class) static class R# {
          @State(id = 1#01) @OnEvent(named = "E%d", in = R%2$d.On%2$d.class, to = On#.class) static class Off# {}
          @State(id = 1#02) @OnEvent(named = "E#", to = Off#.class) static class On# {}
        }
        """;
    String regions =
        IntStream.range(0, 64)
            .mapToObj(
                i -> region.formatted(i == 0 ? "On" : "Off", (i + 63) % 64).replace("#", "" + i))
            .collect(joining());

    assertThat(compile("Big.R7.On7.class, Big.R40.On40.class", regions)).isEmpty();
  }

  private static List<Report> compile(Bystander bystander, int count) {
    return compile(
        "Big.Leaf.Wide.class, Big.Bolt.Shot.class",
        MISTAKES + INTERLOCK + each(count, bystander.region()));
  }

  private static List<Report> compile(String never, String regions) {
    String source =
        """
        import dev.detent.annotations.*;
        @StateMachine(parallel = true, events = Big.Event.class) @Never({%s}) @Allow("unused-event")
        class Big {
          enum Event { WIN, FAIL, PAY, HIT, WAKE, RUN, OPEN, LOCK, %s }
          boolean luck() { return false; }
          void work(dev.detent.runtime.Step<Event> step) {}
        %s}
        """
            .formatted(never, each(64, "E#, "), regions);
    return Report.of(
        new Javac().withOptions("-proc:only").compile(List.of(new Source("Big", source))));
  }

  private static String each(int count, String text) {
    return IntStream.range(0, count).mapToObj(i -> text.replace("#", "" + i)).collect(joining());
  }
}
