package dev.detent.builds;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The machine of the sample "plant", at any size. It uses history, the stack, timers, deferral and
 * completion in every group of states, and nothing that the first release lacked.
 *
 * @param regions with 1, the machine has no parallel state
 * @param groups the composite states in each region, each of three leaves
 */
record Plant(int regions, int groups) {
  /** Writes the machine and the program that walks it under a source root. */
  void write(Path root) throws IOException {
    Trees.copy(Checkout.sample("plant"), root);
    Trees.write(
        root.resolve("plant/Plant.java"),
        """
        package plant;
        import dev.detent.annotations.*;
        import java.time.Duration;
        import plant.Main.Log;

        @StateMachine(initial = Plant.Running.class, events = Main.Event.class, context = Log.class, persistent = true)
        final class Plant {
          @State(id = 1) @OnEvent(named = "PAUSE", to = Running.Last.class) @Defer(named = "JOB")
          static final class Paused {}

          @State(id = 2, parallel = %s) @OnEvent(named = "PAUSE", to = Paused.class)
          static final class Running {
            @History(id = 3, deep = true) static final class Last {}
        %s
          }
        }
        """
            .formatted(regions > 1, each(regions, this::region)));
  }

  private String region(int region) {
    return """
    @State(id = %d, initial = Region%d.Group%d.class)
    static final class Region%2$d {
    %s}
    """
        .formatted(4 + region, region, region * groups, each(groups, i -> group(region, i)));
  }

  /** In the text, {@code @} after a name and {@code #} in an id make them unique to the group. */
  private String group(int region, int index) {
    int group = region * groups + index;
    int next = region * groups + (index + 1) % groups;
    int far = region * groups + (index * 7 + groups / 2) % groups;
    return """
    @State(id = #0, initial = Group@.Idle@.class)
    @OnDone(to = Group%1$d.class)
    @OnEvent(named = "POP", to = Pop.class)
    static final class Group@ {
      @History(id = #1) static final class Last@ {}
      boolean isOpen(Log log) { return log.ask("isOpen@"); }
      @OnExit void exit(Log log) { log.note("exit@"); }
      @OnEvent(named = "JUMP", guard = "isOpen", to = Group%2$d.Last%2$d.class)
      void jump(Log log) { log.act("jump@"); }
      @After(value = 125, repeat = true) void beat(Log log) { log.act("beat@"); }

      @State(id = #2) @Defer(named = "JOB")
      static final class Idle@ {
        @OnEnter void enter(Log log) { log.note("enterIdle@"); }
        @OnEvent(named = "NEXT", to = Busy@.class) void next(Log log) { log.act("next@"); }
        @OnEvent(named = "PUSH", push = true, to = Group%2$d.Busy%2$d.class)
        void push(Log log) { log.act("push@"); }
        @When(polled = true, guard = "isOpen", to = Busy@.class) void wake(Log log) { log.act("wake@"); }
      }

      @State(id = #3)
      static final class Busy@ {
        Duration patience() { return Duration.ofMillis(300); }
        @OnEnter void enter(Log log) { log.note("enterBusy@"); }
        @OnUpdate void update(Log log) { log.note("update@"); }
        @OnEvent(named = "JOB") void work(Log log) { log.act("work@"); }
        @OnEvent(named = "NEXT", to = Done@.class) void finish(Log log) { log.act("finish@"); }
        @After(delay = "patience", to = Idle@.class) void tire(Log log) { log.act("tire@"); }
      }

      @State(id = #4, terminal = true) static final class Done@ {}
    }
    """
        .formatted(next, far)
        .replaceAll("(?<=\\w)@", Integer.toString(group))
        .replace("#", Integer.toString(group + 1));
  }

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }
}
