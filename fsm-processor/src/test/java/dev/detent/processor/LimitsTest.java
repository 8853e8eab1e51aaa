package dev.detent.processor;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A machine at a limit is accepted; one past it gets a single error. */
final class LimitsTest {
  @Test
  void states() {
    assertThat(process(flat(2048))).isEmpty();
    assertThat(process(flat(2049)))
        .containsExactly(
            "Big:1:34: error: [fsm:too-large] Big has more than 2,048 states and histories,"
                + " which is the limit. Split it into several machines.");
  }

  @Test
  void nesting() {
    assertThat(compile(nested(100))).isEmpty();
    assertThat(compile(nested(101)))
        .containsExactly(
            "Big:1:34: error: [fsm:too-large] Big has more than 100 levels of nesting,"
                + " which is the limit. Split it into several machines.");
  }

  @Test
  void nestingFarPastTheLimit() {
    assertThat(process(nested(500))).isEqualTo(process(nested(101)));
  }

  @Test
  void activeLeaves() {
    assertThat(compile(regions(64, ""))).isEmpty();
    assertThat(compile(regions(65, "")))
        .containsExactly(
            "Big:1:34: error: [fsm:too-large] Big has more than 64 leaves that can be"
                + " active at once, which is the limit. Split it into several machines.");
  }

  @Test
  void actions() {
    assertThat(compile(list("actions", "\"tap\"", 64))).isEmpty();
    assertThat(compile(list("actions", "\"tap\"", 65)))
        .containsExactly(
            "Big:3:29: error: [fsm:too-large] This transition has more than 64 entries in"
                + " \"actions\", which is the limit. Move them into a method.");
  }

  @Test
  void conditions() {
    assertThat(compile(conditions(64))).isEmpty();
    assertThat(compile(conditions(65)))
        .containsExactly(
            "Big:1:57: error: [fsm:too-large] This transition has more than 64 entries in"
                + " \"in\", which is the limit. Move them into a method.");
  }

  @Test
  void rulesThatTheSearchGivesUpOnShareOneMessage() {
    assertThat(process(evenLamps(6))).isEmpty();
    assertThat(process(evenLamps(24)))
        .containsExactly(
            "Big:1:41: warning: [fsm:never-unproved] The machine has too many configurations to"
                + " decide whether Odd is active, or to decide 1 more of its @Never rules. Split"
                + " it, or cover this with a test.");
  }

  private static String flat(int states) {
    return """
        @StateMachine(initial = Big.S1.class, switchable = true)
        class Big {
        %s}
        """
        .formatted(each(states, i -> "@State(id = #) static class S# {}\n"));
  }

  private static String nested(int levels) {
    return """
        @StateMachine(states = S1.class, switchable = true)
        class Big {}
        %s@State(id = 0) class S%d {}
        """
        .formatted(
            each(levels - 1, i -> "@State(id = #, states = S" + (i + 1) + ".class) class S# {}\n"),
            levels);
  }

  private static String regions(int regions, String more) {
    return """
        @StateMachine(parallel = true, switchable = true)
        class Big {
        %s%s}
        """
        .formatted(more, each(regions, i -> "@State(id = #) static class S# {}\n"));
  }

  private static String list(String attribute, String entry, int entries) {
    String method = "@After(value = 1, %s = {%s}) void knock() {} void tap() {}\n";
    return regions(2, method.formatted(attribute, each(entries, i -> entry + ",")));
  }

  private static String conditions(int states) {
    String timer = "@After(value = 1, in = {" + each(states, i -> "S#.class,") + "})\n";
    return timer + nested(70);
  }

  /** Each event flips two lamps, so exactly one is never lit. Only all of them together show it. */
  private static String evenLamps(int lamps) {
    String lamp =
        """
        @State(id = #0, initial = R#.Off#.class) static class R# {
          @State(id = #1) @OnEvent(named = {"E#", "E%1$d"}, to = On#.class) static class Off# {}
          @State(id = #2) @OnEvent(named = {"E#", "E%1$d"}, to = Off#.class) static class On# {}
        }
        """;
    return """
        @Never({Big.Watch.Odd.class}) @Allow({"never-taken", "unreachable"})
        @Never({Big.Watch.Odd.class, Big.R1.On1.class})
        @StateMachine(parallel = true, events = Big.Event.class)
        class Big {
          enum Event { %s }
          @State(id = 1, initial = Watch.Even.class) static class Watch {
            @State(id = 2) @When(in = {R1.On1.class, %s}, to = Odd.class) static class Even {}
            @State(id = 3, terminal = true) static class Odd {}
          }
        %s}
        """
        .formatted(
            each(lamps, i -> "E#,"),
            each(lamps, i -> i == 1 ? "" : "R#.Off#.class,"),
            each(lamps, i -> lamp.formatted(i % lamps + 1)));
  }

  /** Joins a text for each number from 1, which {@code #} stands for. */
  private static String each(int count, IntFunction<String> text) {
    return IntStream.rangeClosed(1, count)
        .mapToObj(i -> text.apply(i).replace("#", Integer.toString(i)))
        .collect(joining());
  }

  private static List<String> compile(String text) {
    return run(new Javac(), text);
  }

  private static List<String> process(String text) {
    return run(new Javac().withOptions("-proc:only"), text);
  }

  private static List<String> run(Javac javac, String text) {
    Source source = new Source("Big", "import dev.detent.annotations.*; " + text);
    return Report.of(javac.compile(List.of(source))).stream().map(Report::toString).toList();
  }
}
