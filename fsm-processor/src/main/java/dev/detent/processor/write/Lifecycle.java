package dev.detent.processor.write;

import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument.Source;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Transition.Timer;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Callee;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the entry and the exit of each state. One that takes more than a single call gets a
 * method.
 */
final class Lifecycle {
  /** A longer run of entries is written once, however many transitions make it. */
  private static final int MOST_INLINE = 6;

  private final Plan plan;
  private final ResolvedChart machine;
  private final Tree tree;
  private final Names names;
  private final Methods methods;
  private final UserCalls calls;
  private final Map<Integer, Callee> entries = new HashMap<>();
  private final Map<Integer, Callee> exits = new HashMap<>();
  private final Map<List<Integer>, Callee> runs = new HashMap<>();

  Lifecycle(Plan plan, Names names, Methods methods, UserCalls calls) {
    this.plan = plan;
    this.machine = plan.machine();
    this.tree = machine.tree();
    this.names = names;
    this.methods = methods;
    this.calls = calls;
    for (State state : machine.rootAndStates()) {
      defineEntry(state);
      defineExit(state);
    }
  }

  boolean hasEntryMethod(int state) {
    return entries.containsKey(state);
  }

  boolean hasExitMethod(int state) {
    return exits.containsKey(state);
  }

  Code enter(int state, Scope scope) {
    return callOr(entries.get(state), scope, markEntered(state));
  }

  Code exit(int state, Scope scope) {
    return callOr(exits.get(state), scope, markExited(state));
  }

  private static Code callOr(@Nullable Callee method, Scope scope, Code otherwise) {
    return method == null ? otherwise : Code.plain("$L;\n", method.call(scope.event()));
  }

  /** Enters states in the given order. */
  List<Code> enterAll(List<Integer> states, Scope scope) {
    if (states.size() <= MOST_INLINE) {
      return states.stream().map(state -> enter(state, scope)).toList();
    }
    Callee run =
        runs.computeIfAbsent(
            states,
            unused ->
                methods.defineSequence(
                    header(names.method("descendInto", states.get(0)), true).in(states.get(0), 2),
                    states.stream().map(state -> enter(state, Scope.ANY_EVENT)).toList()));
    return List.of(Code.plain("$L;\n", run.call(scope.event())));
  }

  /** Makes a state active before its entry hook runs. The root always is. */
  private Code activate(int state) {
    if (state == Tree.ROOT) {
      return Code.EMPTY;
    }
    return tree.lane(state) == 0
        ? Code.statement("activate($L)", names.constant(state))
        : Code.statement("$L = $L", names.active(tree.lane(state)), names.constant(state));
  }

  /** Tells the runtime of an entry. In lane 0 that also activates the state. */
  private Code markEntered(int state) {
    return state == Tree.ROOT
        ? Code.EMPTY
        : Code.statement(
            tree.lane(state) == 0 ? "enter($L)" : "entered($L)", names.constant(state));
  }

  private Code markExited(int state) {
    if (state == Tree.ROOT) {
      return Code.EMPTY;
    }
    int lane = tree.lane(state);
    int parent = tree.parent(state);
    String rest = tree.lane(parent) == lane ? names.constant(parent) : "NONE";
    return lane == 0
        ? Code.statement("exit($L, $L)", names.constant(state), rest)
        : Code.all(
            Code.statement("$L = $L", names.active(lane), rest),
            Code.statement("exited($L)", names.constant(state)));
  }

  Code startTimer(Transition transition, Scope scope) {
    return Code.of(
        "startTimer($L, $L); // $L\n",
        plan.timerNumber(transition),
        delay(transition, scope),
        transition.cause());
  }

  /** The delay of a timer in nanoseconds. */
  Code delay(Transition transition, Scope scope) {
    Timer timer = Objects.requireNonNull(transition.timer());
    Call method = timer.delay();
    return method == null
        ? Code.plain("$L", literal(timer.nanos()))
        : Code.of("nanos($L, $S)", calls.expression(method, scope), method.name());
  }

  static String literal(long number) {
    return String.format(Locale.ROOT, "%,dL", number).replace(',', '_');
  }

  private void defineEntry(State state) {
    int index = state.index();
    Call hook = state.hooks().get(Hook.ENTER);
    List<Code> after = new ArrayList<>();
    boolean takesEvent = hook != null && hook.takes(Source.EVENT);
    for (Transition timer : state.transitions(Trigger.AFTER)) {
      Call delay = Objects.requireNonNull(timer.timer()).delay();
      takesEvent |= delay != null && delay.takes(Source.EVENT);
      after.add(startTimer(timer, Scope.ANY_EVENT));
    }
    if (tree.isTerminal(index) && !plan.completions(index).isEmpty()) {
      after.add(complete(plan.completions(index)));
    }
    boolean activates = hook != null || tree.lane(index) > 0;
    if (!activates && after.isEmpty()) {
      return;
    }
    List<Code> body = new ArrayList<>();
    if (activates) {
      body.add(activate(index));
    }
    if (hook != null) {
      body.add(calls.statement(hook, Scope.ANY_EVENT));
    }
    body.add(markEntered(index));
    body.addAll(after);
    entries.put(
        index,
        methods.defineSequence(
            header(names.method("enter", index), takesEvent).in(index, 2), body));
  }

  /** Completes the first state, and each further one whose regions are then all complete. */
  private Code complete(List<Integer> states) {
    int state = states.get(0);
    Code own =
        state == Tree.ROOT
            ? Code.statement("completeRoot()")
            : plan.noticesCompletion(state)
                ? Code.statement("complete($L)", names.constant(state))
                : Code.EMPTY;
    return states.size() == 1
        ? own
        : Code.all(
            own,
            Code.when(
                Code.of("isComplete($L)", names.constant(states.get(1))),
                complete(states.subList(1, states.size()))));
  }

  private void defineExit(State state) {
    int index = state.index();
    Call hook = state.hooks().get(Hook.EXIT);
    List<Code> body = new ArrayList<>();
    if (index != Tree.ROOT) {
      for (int history : tree.histories(index)) {
        body.add(
            Code.statement(
                "remember($L, $L, $L)",
                names.constant(history),
                tree.lane(index),
                tree.width(index)));
      }
    }
    if (hook != null) {
      body.add(calls.statement(hook, Scope.ANY_EVENT));
    }
    state
        .transitions(Trigger.AFTER)
        .forEach(timer -> body.add(Code.statement("cancelTimer($L)", plan.timerNumber(timer))));
    if (plan.memory().isContainer(index)) {
      body.add(Code.statement("forget($L)", names.constant(index)));
    }
    if (!body.isEmpty() || tree.lane(index) > 0) {
      body.add(markExited(index));
      exits.put(
          index,
          methods.defineSequence(
              header(names.method("exit", index), hook != null && hook.takes(Source.EVENT))
                  .in(index, 3),
              body));
    }
  }

  private Header header(String name, boolean takesEvent) {
    return takesEvent
        ? Header.of(name, TypeName.VOID, ParameterSpec.builder(names.event, "event").build())
        : Header.of(name, TypeName.VOID);
  }
}
