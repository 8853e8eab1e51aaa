package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Has a small machine with nested states or regions test an enum event first, and then switch on
 * the state. Each step is then called from one place. Otherwise every leaf calls its ancestors'
 * handlers, and the JIT compiler copies those once for each leaf until it runs out of room.
 */
final class EventFirst {
  /** Each event gets a switch over the states, so a larger machine would grow too much. */
  private static final int MOST_EVENTS = 16;

  private static final int MOST_STATES = 48;
  private static final List<Op> UNHANDLED = List.of(new Return(Literal.UNHANDLED));

  private final Program program;

  /** For each state's handler, what stands for it when the event is one that it names. */
  private final Map<Symbol, Map<EventKind, Value>> answers = new HashMap<>();

  /** What one event asks: the switch of each lane that has a use for it, by lane. */
  private record Question(Map<Integer, List<Op>> lanes, boolean shares) {}

  private EventFirst(Program program) {
    this.program = program;
  }

  static void run(Program program) {
    if (suits(program)) {
      List<Procedure> handlers = program.procedures(Role.FIRE_IN);
      program.procedures(Role.DISPATCH).forEach(new EventFirst(program)::replace);
      handlers.forEach(handler -> program.remove(handler.symbol()));
    }
  }

  private static boolean suits(Program program) {
    ResolvedChart chart = program.chart();
    List<EventKind> events = chart.eventClasses().known();
    List<Procedure> handlers = program.procedures(Role.FIRE_IN);
    return chart.events().isEnum()
        && events.size() <= MOST_EVENTS
        && events.stream().noneMatch(chart.events()::isHidden)
        && chart.tree().size() <= MOST_STATES
        && program.procedures(Role.DISPATCH).stream().noneMatch(EventFirst::hasGates)
        && handlers.stream().allMatch(EventFirst::namesItsEvents)
        && (program.lanes() > 1
            || handlers.stream().anyMatch(it -> !chart.tree().isLeaf(it.symbol().subject())));
  }

  private static boolean hasGates(Procedure dispatch) {
    return dispatch.body().contains(Primitive.BEGIN_SELECTION.run());
  }

  /** False for a handler that does something with any event, or that is very long. */
  private static boolean namesItsEvents(Procedure handler) {
    List<Op> tests = handler.body().subList(0, handler.body().size() - 1);
    return tests.stream().allMatch(OnEvent.class::isInstance)
        && handler.body().get(tests.size()) instanceof Return rest
        && (rest.value() == Literal.UNHANDLED || asksHandler(rest.value()))
        && Sizes.of(handler.body()) <= SplitMethods.BUDGET;
  }

  private static boolean asksHandler(Value value) {
    return value instanceof Invoke invoke && invoke.procedure().role() == Role.FIRE_IN;
  }

  private void replace(Procedure dispatch) {
    Map<Integer, List<Op>> lanes = new LinkedHashMap<>();
    for (Op op : dispatch.body()) {
      for (Value lane : op instanceof AskLanes ask ? ask.answers() : List.<Value>of()) {
        Symbol part = ((Invoke) lane).procedure();
        lanes.put(part.subject(), program.get(part).body());
        program.remove(part);
      }
    }
    if (program.lanes() == 1) {
      lanes.put(0, dispatch.body());
    }

    BitSet shared = program.rivals().sharedEvents(program.chart().transitions());
    List<EventKind> known = program.chart().eventClasses().known();
    List<Op> body = new ArrayList<>();
    group(known, event -> new Question(lanesFor(event, lanes), shared.get(known.indexOf(event))))
        .forEach(
            (question, events) -> {
              if (!question.lanes().isEmpty()) {
                Value answer = define(dispatch, question, events);
                body.add(new OnEvent(events, false, List.of(new Return(answer))));
              }
            });
    body.addAll(UNHANDLED);
    program.put(dispatch.withBody(body));
  }

  private Map<Integer, List<Op>> lanesFor(EventKind event, Map<Integer, List<Op>> lanes) {
    Map<Integer, List<Op>> concerned = new LinkedHashMap<>();
    lanes.forEach(
        (lane, general) -> {
          List<Op> ops = new Known(event).block(general);
          ops = ops.get(0) instanceof Switch states ? MergeCases.merge(states) : ops;
          if (!ops.equals(UNHANDLED)) {
            concerned.put(lane, ops);
          }
        });
    return concerned;
  }

  private Value define(Procedure dispatch, Question question, List<EventKind> events) {
    Symbol symbol = dispatch.symbol().forEvents(Role.DISPATCH_EVENT, events);
    if (question.lanes().size() == 1 && !question.shares()) {
      return call(symbol, question.lanes().values().iterator().next());
    }
    program.put(symbol, UNHANDLED); // This keeps its place, ahead of its lanes.
    List<Value> asked = new ArrayList<>();
    question.lanes().forEach((lane, ops) -> asked.add(call(symbol.part(Role.IN_LANE, lane), ops)));
    List<Op> body = new ArrayList<>();
    for (Op op : dispatch.body()) {
      if (op instanceof AskLanes) {
        body.add(new AskLanes(asked, question.shares()));
      } else {
        body.add(op instanceof Return && !question.shares() ? new Return(Variable.OUTCOME) : op);
      }
    }
    return call(symbol, body);
  }

  /** The value of a block, as a call of a new procedure unless the block only returns one. */
  private Value call(Symbol symbol, List<Op> body) {
    return body.get(0) instanceof Return only
        ? only.value()
        : program.put(symbol, body, Variable.EVENT).invoke();
  }

  private Value answer(Symbol handler, EventKind event) {
    List<Op> body = program.get(handler).body();
    // Not computeIfAbsent, because a handler's answers need those of its ancestors.
    Map<EventKind, Value> own = answers.get(handler);
    if (own == null) {
      own = split(handler, body.subList(0, body.size() - 1));
      answers.put(handler, own);
    }
    Value answer = own.get(event);
    return answer != null
        ? answer
        : new Known(event).visit(((Return) body.get(body.size() - 1)).value());
  }

  private Map<EventKind, Value> split(Symbol handler, List<Op> tests) {
    Map<EventKind, Value> own = new HashMap<>();
    for (Op op : tests) {
      OnEvent test = (OnEvent) op;
      group(test.events(), event -> new Known(event).block(test.body()))
          .forEach(
              (body, events) -> {
                Value answer = call(handler.forEvents(Role.FIRE_EVENT, events), body);
                events.forEach(event -> own.put(event, answer));
              });
    }
    return own;
  }

  private static <K> Map<K, List<EventKind>> group(
      List<EventKind> events, Function<EventKind, K> key) {
    Map<K, List<EventKind>> groups = new LinkedHashMap<>();
    for (EventKind event : events) {
      groups.computeIfAbsent(key.apply(event), unused -> new ArrayList<>()).add(event);
    }
    return groups;
  }

  /** Replaces each call of a state's handler by what that does for one event. */
  private final class Known extends Rewriter {
    private final EventKind event;

    Known(EventKind event) {
      this.event = event;
    }

    @Override
    protected Value visit(Value value) {
      return asksHandler(value) ? answer(((Invoke) value).procedure(), event) : super.visit(value);
    }
  }
}
