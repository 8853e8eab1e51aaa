package dev.detent.benchmarks.wide;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Defines the wide chart, and writes it out for the contenders whose states are code. The build
 * runs this file alone, before compiling, so it may use nothing but the JDK.
 */
public final class WideSources {
  static final int STATES = 200;
  static final int EVENTS = 64;

  private WideSources() {}

  /** The target of a state's transition, or -1. Each state has 16, to 16 different states. */
  static int target(int state, int event) {
    // An odd multiplier permutes the events, so each state takes its own scattered quarter.
    int slot = (event * (2 * (state % 32) + 1) + state * 7) % EVENTS;
    return slot < 16 ? (state + 1 + (state * 37 + slot * 11) % (STATES - 1)) % STATES : -1;
  }

  /** Takes the source root to write into. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], "dev/detent/benchmarks/wide"));
    write(folder, "WideEvent", "enum WideEvent {\n" + each(EVENTS, e -> "  E" + e + ",\n") + "}\n");
    write(folder, "WideState", "enum WideState {\n" + each(STATES, s -> "  S" + s + ",\n") + "}\n");
    write(folder, "Wide", detent());
    write(folder, "SwitchWide", byHand());
    write(folder, "GdxWide", gdxAi());
    write(folder, "SmcWide", smcPlayer());
    write(folder.resolve("SmcWide.sm"), smc());
  }

  private static String detent() {
    String state =
        """
          @State(id = %1$d)
        %2$s  static final class S%1$d {
            @OnEnter static void enter(Counters counters) { counters.enter(%3$d); }
            @OnExit static void exit(Counters counters) { counters.exit(%3$d); }
          }
        """;
    String transition = "  @OnEvent(named = \"E%1$d\", to = S%2$d.class)\n";
    return """
        import dev.detent.annotations.*;
        import dev.detent.benchmarks.Counters;

        @StateMachine(initial = Wide.S0.class, events = WideEvent.class, context = Counters.class)
        final class Wide {
        %s}
        """
        .formatted(states(state, transition));
  }

  /** A method for each state, since HotSpot would not compile one method that held them all. */
  private static String byHand() {
    String state =
        """
          private void s%1$d(int event) {
            switch (event) {
        %2$s      default -> {}
            }
          }
        """;
    String transition =
        "      case %1$d -> { counters.exit(%3$d); state = %2$d; counters.enter(%4$d); }\n";
    return """
        import dev.detent.benchmarks.Counters;

        final class SwitchWide {
          private final Counters counters;
          private int state;

          SwitchWide(Counters counters) {
            this.counters = counters;
            counters.enter(1);
          }

          void fire(WideEvent wideEvent) {
            int event = wideEvent.ordinal();
            switch (state) {
        %s      default -> throw new AssertionError();
            }
          }

        %s}
        """
        .formatted(
            each(STATES, s -> "      case " + s + " -> s" + s + "(event);\n"),
            states(state, transition));
  }

  private static String gdxAi() {
    String state =
        """
            S%1$d {
              @Override public void enter(GdxWide owner) { owner.counters.enter(%3$d); }
              @Override public void exit(GdxWide owner) { owner.counters.exit(%3$d); }
              @Override public boolean onMessage(GdxWide owner, Telegram telegram) {
                Node next;
                switch (telegram.message) {
        %2$s          default -> { return false; }
                }
                owner.machine.changeState(next);
                return true;
              }
            },
        """;
    return """
        import com.badlogic.gdx.ai.fsm.DefaultStateMachine;
        import com.badlogic.gdx.ai.fsm.State;
        import com.badlogic.gdx.ai.msg.Telegram;
        import dev.detent.benchmarks.Counters;

        final class GdxWide {
          final DefaultStateMachine<GdxWide, Node> machine = new DefaultStateMachine<>(this);
          final Counters counters;

          GdxWide(Counters counters) {
            this.counters = counters;
            machine.changeState(Node.S0);
          }

          enum Node implements State<GdxWide> {
        %s    ;
            @Override public void update(GdxWide owner) {}
          }
        }
        """
        .formatted(states(state, "          case %1$d -> next = S%2$d;\n"));
  }

  private static String smc() {
    String state =
        """
        S%1$d Entry { enter(%3$d); } Exit { exit(%3$d); } {
        %2$s}
        """;
    return """
        %%class Counters
        %%package dev.detent.benchmarks.wide
        %%import dev.detent.benchmarks.Counters
        %%access package
        %%start Nodes::S0
        %%map Nodes
        %%%%
        %sDefault { Default nil {} }
        %%%%
        """
        .formatted(states(state, "  e%1$d S%2$d {}\n"));
  }

  /** In SMC an event is a method, so the loop has to choose which to call. */
  private static String smcPlayer() {
    return """
        import dev.detent.benchmarks.Counters;
        import dev.detent.benchmarks.Player;

        final class SmcWide {
          static Player playing(Counters counters, WideEvent[] events) {
            SmcWideContext machine = new SmcWideContext(counters);
            machine.enterStartState();
            return (from, to) -> {
              for (int i = from; i < to; i++) {
                switch (events[i].ordinal()) {
        %s          default -> throw new AssertionError();
                }
              }
            };
          }
        }
        """
        .formatted(each(EVENTS, e -> "          case " + e + " -> machine.e" + e + "();\n"));
  }

  /**
   * Fills in {@code state} (number, transitions, weight) for every state, and {@code transition}
   * (event, target, source's weight, target's weight) for each of its transitions.
   */
  private static String states(String state, String transition) {
    return each(STATES, s -> fill(state, s, each(EVENTS, e -> edge(transition, s, e)), s + 1));
  }

  private static String edge(String transition, int state, int event) {
    int target = target(state, event);
    return target < 0 ? "" : fill(transition, event, target, state + 1, target + 1);
  }

  @SuppressWarnings("AnnotateFormatMethod") // This file cannot see Error Prone's annotations.
  private static String fill(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }

  private static String each(int count, IntFunction<String> text) {
    return IntStream.range(0, count).mapToObj(text).collect(joining());
  }

  private static void write(Path folder, String name, String body) throws IOException {
    write(folder.resolve(name + ".java"), "package dev.detent.benchmarks.wide;\n\n" + body);
  }

  /** Leaves an unchanged file alone, so that Maven does not take it for a change. */
  private static void write(Path file, String text) throws IOException {
    String source = "// Written by WideSources.\n" + text;
    if (!Files.exists(file) || !Files.readString(file).equals(source)) {
      Files.writeString(file, source);
    }
  }
}
