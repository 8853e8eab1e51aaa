package dev.detent.processor.signatures;

import dev.detent.processor.signatures.Value.Parameter;
import dev.detent.processor.signatures.Value.Verdict;
import dev.detent.processor.testing.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A machine in legal Java that calls one method with a random signature. Its {@code check()} tells
 * whether the method got the right objects.
 */
final class RandomSignature {
  /** What the machine calls the method for. */
  private enum Use {
    HANDLER,
    ACTION,
    GUARD,
    DELAY,
    HOOK,
    CONSTRUCTOR
  }

  /** Where the method is, and who declares its type variables. */
  private enum Home {
    STATE,
    STATIC,
    GENERIC_STATE,
    GENERIC_ROOT,
    ROOT_THAT_IS_THE_CONTEXT,
    GENERIC_BASE,
    TWO_INTERFACES
  }

  private final SplittableRandom random;
  private final String root;
  private final Use use;
  private final Home home;
  private final boolean overloaded;
  private final boolean twoEvents;
  private final List<Value> dependencies = new ArrayList<>(Value.DEPENDENCIES);
  private final List<Value> values = new ArrayList<>();
  private final List<Parameter> parameters = new ArrayList<>();
  private final Source source;
  private boolean refused;

  RandomSignature(int seed) {
    random = new SplittableRandom(seed);
    root = "Case" + seed;
    use = pick(List.of(Use.values()));
    home = pick(homes(use));
    overloaded = use != Use.CONSTRUCTOR && random.nextInt(4) == 0;
    twoEvents = random.nextBoolean();
    for (int kept = 1 + random.nextInt(3); dependencies.size() > kept; ) {
      dependencies.remove(random.nextInt(dependencies.size()));
    }
    if (use != Use.CONSTRUCTOR) {
      boolean handles = use != Use.DELAY && use != Use.HOOK;
      addParameter(handles && random.nextInt(3) > 0 ? Value.HANDLED_EVENT : Value.EVENT);
      if (random.nextBoolean()) {
        addParameter(Value.STEP);
      }
    }
    // The array comes last among them, as variable arity needs.
    dependencies.forEach(this::addParameter);
    source = new Source(root, text().replace("$", root));
  }

  private static List<Home> homes(Use use) {
    return switch (use) {
      case CONSTRUCTOR -> List.of(Home.STATE, Home.GENERIC_STATE);
      // No event enters the root.
      case HOOK ->
          List.of(
              Home.STATE, Home.STATIC, Home.GENERIC_STATE, Home.GENERIC_BASE, Home.TWO_INTERFACES);
      default -> List.of(Home.values());
    };
  }

  Source source() {
    return source;
  }

  /** Whether one parameter is such that the machine cannot pass it. */
  boolean isRefused() {
    return refused;
  }

  private void addParameter(Value value) {
    Parameter parameter =
        pick(
            value.parameters().stream()
                .filter(candidate -> !(refused && isRefused(candidate)))
                .toList());
    refused |= isRefused(parameter);
    values.add(value);
    parameters.add(parameter);
  }

  private boolean isRefused(Parameter parameter) {
    boolean cast =
        overloaded || (twoEvents && Value.HANDLED_EVENT.parameters().contains(parameter));
    return parameter.verdict() == Verdict.REFUSED
        || (cast && parameter.verdict() == Verdict.RUNS_UNLESS_CAST);
  }

  private String text() {
    boolean regions = random.nextBoolean();
    boolean rootIsContext = home == Home.ROOT_THAT_IS_THE_CONTEXT;
    boolean hasContext = rootIsContext || random.nextBoolean();
    List<String> literals = new ArrayList<>(rootIsContext ? List.of("Root.class") : List.of());
    dependencies.forEach(value -> literals.add(value.literal() + ".class"));
    String method = method();
    return """
        import dev.detent.annotations.*;
        import dev.detent.runtime.Step;
        import java.lang.annotation.*;
        import java.util.*;
        import java.util.concurrent.atomic.AtomicReference;
        import java.util.function.*;

        @SuppressWarnings({"rawtypes", "unchecked", "varargs"})
        final class $ {
        %s
          static List<Object> passed;

          @StateMachine(name = "$Machine", events = Event.class, %s, %s services = {%s})
          static class Root%s {
            %s

            @State(id = 1, initial = Main.Waiting.class) static class Main {
              @State(id = 2) @OnEvent(value = Buy.class, to = Busy.class) static class Waiting {}

              %s
              @State(id = 3) static class Busy%s {
                %s

                @OnExit %s
              }
            }

            %s
          }

          static boolean check() {
            Buy event = new Buy();
            %s
            var machine = $Machine.start(%s);
            machine.fire(event);
            machine.fire(event);
            return %s;
          }
        }
        """
        .formatted(
            Value.TYPES.indent(2),
            regions ? "parallel = true" : "initial = Root.Main.class",
            hasContext ? "context = " + literals.get(0) + "," : "",
            String.join(", ", literals.subList(hasContext ? 1 : 0, literals.size())),
            home == Home.GENERIC_ROOT ? variables(true) : "",
            outsideTheState(method),
            transition(),
            stateHeader(),
            insideTheState(method),
            secondMethod(),
            regions ? "@State(id = 4) @After(1) static class Other {}" : "",
            join(dependencies.size(), " ", this::declaration),
            (rootIsContext ? "new Root(), " : "")
                + join(dependencies.size(), ", ", i -> "value" + i),
            join(values.size(), " && ", this::expectation));
  }

  private String declaration(int i) {
    return dependencies.get(i).type() + " value" + i + " = " + dependencies.get(i).creation() + ";";
  }

  private String expectation(int i) {
    Value value = values.get(i);
    String passed = "passed.get(" + i + ")";
    if (value.equals(Value.STEP)) {
      return passed + " instanceof Step";
    }
    return passed
        + " == "
        + (value.literal().isEmpty() ? "event" : "value" + dependencies.indexOf(value));
  }

  /** The annotation on the state that names the method, or else just keeps the state busy. */
  private String transition() {
    return switch (use) {
      case ACTION -> "@OnEvent(value = " + events() + ", actions = \"call\")";
      case GUARD -> "@OnEvent(value = " + events() + ", guard = \"!call\")";
      case DELAY -> "@After(delay = \"call\")";
      default -> "@After(1)";
    };
  }

  private String events() {
    return twoEvents ? "{Buy.class, Rent.class}" : "Buy.class";
  }

  private String stateHeader() {
    return switch (home) {
      case GENERIC_STATE -> variables(true);
      case GENERIC_BASE -> " extends Base<" + arguments() + ">";
      case TWO_INTERFACES -> " implements Both";
      default -> "";
    };
  }

  private String insideTheState(String method) {
    return home == Home.STATE || home == Home.STATIC || home == Home.GENERIC_STATE ? method : "";
  }

  private String outsideTheState(String method) {
    String header =
        variables(false) + " " + result() + " call(" + parameterList() + ") throws Exception;";
    return switch (home) {
      case GENERIC_ROOT, ROOT_THAT_IS_THE_CONTEXT -> method;
      case GENERIC_BASE ->
          "static class Base<R, X extends Exception%s> { %s }"
              .formatted(variables(true).replaceAll("^<(.*)>$", ", $1"), method);
      case TWO_INTERFACES ->
          "interface First { %s } interface Second { %s } interface Both extends First, Second { %s }"
              .formatted(header, header, method);
      default -> "";
    };
  }

  private String method() {
    String body =
        "passed = Arrays.<Object>asList(%s);"
            .formatted(join(values.size(), ", ", i -> "(Object) p" + i));
    if (use == Use.CONSTRUCTOR) {
      return variables(false) + " Busy(" + parameterList() + ") { " + body + " }";
    }
    String modifier = home == Home.STATIC ? "static" : home == Home.TWO_INTERFACES ? "default" : "";
    String answer = use == Use.GUARD ? "Boolean.FALSE" : "java.time.Duration.ofDays(1)";
    boolean answers = use == Use.GUARD || use == Use.DELAY;
    boolean generic = home == Home.GENERIC_BASE;
    String annotation =
        use == Use.HOOK ? "@OnEnter" : use == Use.HANDLER ? "@OnEvent(" + events() + ")" : "";
    String method =
        "%s %s %s %s call(%s) throws %s { %s %s }"
            .formatted(
                annotation,
                modifier,
                variables(false),
                generic && answers ? "R" : result(),
                parameterList(),
                generic ? "X" : pick(List.of("RuntimeException", "java.io.IOException")),
                body,
                answers ? "return " + (generic ? "(R) " : "") + answer + ";" : "");
    String rival =
        "%s %s call(%s) { throw new AssertionError(); }"
            .formatted(modifier, result(), join(values.size(), ", ", i -> "Thread p" + i));
    return overloaded ? method + "\n" + rival : method;
  }

  /** Another method that asks for one of the dependencies, perhaps by another type. */
  private String secondMethod() {
    Parameter parameter =
        pick(
            pick(dependencies).parameters().stream()
                .filter(candidate -> candidate.verdict() == Verdict.RUNS)
                .toList());
    String variable = parameter.variable().isEmpty() ? "" : "<" + parameter.variable() + ">";
    return (variable + " void leave(" + parameter.type() + " value) {}").replace("#", "V");
  }

  private String result() {
    return use == Use.GUARD ? "Boolean" : use == Use.DELAY ? "java.time.Duration" : "void";
  }

  private String parameterList() {
    return join(parameters.size(), ", ", i -> named(parameters.get(i).type(), i) + " p" + i);
  }

  /** The type parameters of the class, or of the method. */
  private String variables(boolean ofClass) {
    List<String> declared =
        positions(ofClass).mapToObj(i -> named(parameters.get(i).variable(), i)).toList();
    return declared.isEmpty() ? "" : "<" + String.join(", ", declared) + ">";
  }

  /** The type arguments that the state gives to its base class. */
  private String arguments() {
    List<String> arguments = new ArrayList<>();
    Collections.addAll(arguments, result().replace("void", "Void"), "RuntimeException");
    positions(true).forEach(i -> arguments.add(parameters.get(i).argument()));
    return String.join(", ", arguments);
  }

  private IntStream positions(boolean ofClass) {
    return IntStream.range(0, parameters.size())
        .filter(i -> !parameters.get(i).variable().isEmpty() && isOfClass(i) == ofClass);
  }

  private boolean isOfClass(int i) {
    return home == Home.GENERIC_STATE
        || home == Home.GENERIC_ROOT
        || (home == Home.GENERIC_BASE && !parameters.get(i).argument().isEmpty());
  }

  private static String named(String text, int i) {
    return text.replace("#", "T" + i);
  }

  private static String join(int count, String separator, IntFunction<String> piece) {
    return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining(separator));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
