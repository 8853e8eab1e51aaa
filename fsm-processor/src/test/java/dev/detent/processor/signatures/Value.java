package dev.detent.processor.signatures;

import java.util.List;

/**
 * Something that a machine can pass, with parameters that could ask for it. No two values share a
 * parameter, so any of them can meet in one method.
 *
 * @param literal the class to list as the context or a service; empty for the event and the step
 * @param type the static type of the object that the test passes
 */
record Value(String literal, String type, String creation, List<Parameter> parameters) {
  /**
   * The classes that the values need. They are nested beside each root, where some can be private.
   */
  static final String TYPES =
      """
      @Target(ElementType.TYPE_USE) @interface Mark {}
      sealed interface Event<T> {}
      interface Priced {}
      interface Tagged<T> {}
      private interface Sealed {}
      record Buy() implements Event<String>, Priced, Tagged<Buy>, Sealed {}
      record Rent<T>() implements Event<T>, Priced, Tagged<Buy>, Sealed {}
      private record Line() {}
      private interface Secret {}
      interface Ranked<T> {}
      static class Tool implements Secret, Ranked<Tool>, Cloneable {}
      static class Outer<A> { class Inner {} class Pair<B> {} }
      static class Scale<N extends Number> implements Supplier<N> { public N get() { return null; } }
      """;

  static final Value EVENT =
      new Value(
          "",
          "Buy",
          "new Buy()",
          List.of(
              runs("Event<?>"),
              runs("Event"),
              runs("Event<String>"),
              runs("Event<? extends CharSequence>"),
              runs("@Mark Event<@Mark ?>"),
              runs("#", "# extends Event<?>", "Event<?>"),
              runs("Event<#>", "#", "String"),
              runs("Event<? super #>", "# extends Comparable<#>", "String")));

  /** Parameters that only the events of a handler fit. */
  static final Value HANDLED_EVENT =
      new Value(
          "",
          EVENT.type,
          EVENT.creation,
          List.of(
              runs("Priced"),
              runs("Tagged<Buy>"),
              runs("Tagged<? extends Priced>"),
              runs("Tagged<? extends Sealed>"),
              runs("Tagged<#>", "# extends Priced", "Buy"),
              runs("#", "# extends Event<?> & Priced", ""),
              runs("#", "# extends Object & Priced & Tagged<Buy>", ""),
              runs("#", "# extends Priced & Tagged<? extends #>", ""),
              needsNoCast("Sealed", "", ""),
              needsNoCast("#", "# extends Priced & Sealed", ""),
              refused("#", "# extends Priced & Runnable")));

  static final Value STEP =
      new Value(
          "",
          "",
          "",
          List.of(
              runs("Step<?>"),
              runs("Step"),
              runs("Step<Event<?>>"),
              runs("Step<Event>"),
              runs("Step<Event<String>>"),
              runs("Step<Event<Line>>"),
              runs("Step<? super Buy>"),
              runs("Step<#>", "# extends Event<?>", "Event<?>"),
              runs("#", "# extends Step<Event<?>>", "Step<Event<?>>"),
              refused("Step<Buy>"),
              refused("Step<Line>")));

  static final List<Value> DEPENDENCIES =
      List.of(
          new Value(
              "ArrayList",
              "ArrayList<Line>",
              "new ArrayList<>()",
              List.of(
                  runs("ArrayList<Line>"),
                  runs("List<Line>"),
                  runs("Collection<? super Line>"),
                  runs("List<? extends Record>"),
                  runs("List"),
                  runs("List<#>", "#", "Line"),
                  runs("List<#>", "# extends Record", "Line"),
                  runs("#", "# extends List<Line> & RandomAccess", "ArrayList<Line>"))),
          new Value(
              "Consumer",
              "Consumer<CharSequence>",
              "text -> {}",
              List.of(
                  runs("Consumer<? super String>"),
                  runs("Consumer<? super StringBuilder>"),
                  runs("Consumer<CharSequence>"),
                  runs("Consumer<@Mark ? super @Mark String>"),
                  runs("Consumer<? super #>", "# extends CharSequence", "String"),
                  runs("Consumer<?>"))),
          new Value(
              "HashMap",
              "HashMap<String, List<Line>>",
              "new HashMap<>()",
              List.of(
                  runs("HashMap<String, List<Line>>"),
                  runs("Map<String, ? extends List<?>>"),
                  runs("Map<String, ? extends List>"),
                  runs("Map<?, List<Line>>"),
                  runs("HashMap<#, List<Line>>", "# extends Comparable<#>", "String"),
                  runs("Map<String, List<#>>", "#", "Line"))),
          new Value(
              "AtomicReference",
              "AtomicReference<List[]>",
              "new AtomicReference<>()",
              List.of(
                  runs("AtomicReference<List[]>"),
                  runs("AtomicReference<? extends Object[]>"),
                  runs("AtomicReference<#[]>", "#", "List"))),
          new Value(
              "Optional",
              "Optional<$Machine.StateId>",
              "Optional.empty()",
              List.of(
                  runs("Optional<$Machine.StateId>"),
                  runs("Optional<$Machine.@Mark StateId>"),
                  runs("Optional<? extends $Machine.@Mark StateId>"),
                  runs("Optional<? extends Enum<?>>"),
                  runs("Optional<#>", "# extends Enum<#>", ""))),
          new Value(
              "$.Outer.Inner",
              "Outer<String>.Inner",
              "new Outer<String>().new Inner()",
              List.of(
                  runs("Outer<String>.Inner"),
                  runs("Outer<?>.Inner"),
                  runs("Outer.Inner"),
                  runs("Outer<? extends CharSequence>.@Mark Inner"),
                  runs("Outer<#>.Inner", "#", "String"))),
          new Value(
              "$.Outer.Pair",
              "Outer<Line>.Pair<Long>",
              "new Outer<Line>().new Pair<Long>()",
              List.of(
                  runs("Outer<Line>.Pair<Long>"),
                  runs("Outer<?>.Pair<Long>"),
                  runs("Outer<?>.Pair<? extends Number>"),
                  runs("Outer<Line>.Pair<#>", "# extends Number & Comparable<#>", "Long"))),
          new Value(
              "$.Tool",
              "Tool",
              "new Tool()",
              List.of(
                  runs("Tool"),
                  runs("Ranked<Tool>"),
                  runs("Ranked<? extends Secret>"),
                  runs("#", "# extends Ranked<#>", "Tool"),
                  runs("#", "# extends Cloneable & Ranked<#>", "Tool"),
                  needsNoCast("Secret", "", ""),
                  needsNoCast("#", "# extends Secret & Cloneable", ""),
                  refused("Ranked<String>"),
                  refused("Ranked<Line>"),
                  refused("#", "# extends Tool & Runnable"))),
          new Value(
              "$.Scale",
              "Scale<Long>",
              "new Scale<>()",
              List.of(
                  runs("Scale<Long>"),
                  runs("Scale<? super Long>"),
                  runs("Supplier<Long>"),
                  runs("Supplier<? extends Comparable<Long>>"),
                  runs("Scale<#>", "# extends Number", "Long"))),
          new Value(
              "Set[]",
              "Set<String>[]",
              "new Set[0]",
              List.of(
                  runs("Set<String>[]"),
                  runs("Set<?>[]"),
                  runs("Set[]"),
                  runs("Iterable<String>..."),
                  runs("Set<#>[]", "#", "String"),
                  runs("#[]", "# extends Set<String>", "Set<String>"))));

  /**
   * A parameter's type, in which {@code #} stands for a type variable and {@code $} for the file's
   * class.
   *
   * @param variable the declaration of that variable; empty if there is none
   * @param argument what a subclass could give for it; empty if nothing suits every case
   */
  record Parameter(String type, String variable, String argument, Verdict verdict) {}

  enum Verdict {
    RUNS,
    /** Its class is private. An overload, or events of two classes, would need a cast to it. */
    RUNS_UNLESS_CAST,
    REFUSED
  }

  private static Parameter runs(String type) {
    return runs(type, "", "");
  }

  private static Parameter runs(String type, String variable, String argument) {
    return new Parameter(type, variable, argument, Verdict.RUNS);
  }

  private static Parameter needsNoCast(String type, String variable, String argument) {
    return new Parameter(type, variable, argument, Verdict.RUNS_UNLESS_CAST);
  }

  private static Parameter refused(String type) {
    return refused(type, "");
  }

  private static Parameter refused(String type, String variable) {
    return new Parameter(type, variable, "", Verdict.REFUSED);
  }
}
