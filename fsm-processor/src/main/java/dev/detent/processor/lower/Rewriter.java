package dev.detent.processor.lower;

import dev.detent.processor.lower.Op.AskLanes;
import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Op.Declare;
import dev.detent.processor.lower.Op.EventSwitch;
import dev.detent.processor.lower.Op.If;
import dev.detent.processor.lower.Op.OnEvent;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Run;
import dev.detent.processor.lower.Op.StartTimer;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Op.Take;
import dev.detent.processor.lower.Value.All;
import dev.detent.processor.lower.Value.Any;
import dev.detent.processor.lower.Value.Compare;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.lower.Value.RuntimeCall;
import java.util.ArrayList;
import java.util.List;

/**
 * Visits every operation and value of a block, from the outside in. A subclass overrides the visit
 * of what it is about, and returns the replacement. What does not change is not copied.
 */
public abstract class Rewriter {
  /** Rewrites every procedure. */
  public final void rewrite(Program program) {
    for (Procedure procedure : program.procedures()) {
      List<Op> body = block(procedure.body());
      if (!same(body, procedure.body())) {
        program.put(procedure.withBody(body));
      }
    }
  }

  public final List<Op> block(List<Op> ops) {
    List<Op> rewritten = new ArrayList<>(ops.size());
    for (Op op : ops) {
      visit(op, rewritten);
    }
    return same(ops, rewritten) ? ops : rewritten;
  }

  /** Adds what replaces an operation: by default itself, with its parts rewritten. */
  protected void visit(Op op, List<Op> into) {
    into.add(inside(op));
  }

  /** What replaces a value: by default itself, with its parts rewritten. */
  protected Value visit(Value value) {
    if (value instanceof RuntimeCall call) {
      List<Value> arguments = values(call.arguments());
      return same(arguments, call.arguments())
          ? value
          : new RuntimeCall(call.primitive(), arguments);
    } else if (value instanceof Not not) {
      return new Not(visit(not.condition()));
    } else if (value instanceof All all) {
      return new All(values(all.conditions()));
    } else if (value instanceof Any any) {
      return new Any(values(any.conditions()));
    } else if (value instanceof Compare it) {
      return new Compare(visit(it.left()), visit(it.right()));
    } else if (value instanceof Conditional it) {
      return new Conditional(visit(it.condition()), visit(it.then()), visit(it.otherwise()));
    }
    return value;
  }

  /** An operation with its parts rewritten. */
  protected final Op inside(Op op) {
    if (op instanceof Run run) {
      Value call = visit(run.call());
      return same(call, run.call()) ? op : new Run(call);
    } else if (op instanceof Return result) {
      Value value = visit(result.value());
      return same(value, result.value()) ? op : new Return(value);
    } else if (op instanceof If test) {
      return new If(visit(test.condition()), block(test.then()), block(test.otherwise()));
    } else if (op instanceof OnEvent test) {
      return inside(test);
    } else if (op instanceof Take take) {
      return new Take(take.transition(), block(take.body()));
    } else if (op instanceof Choose choose) {
      return new Choose(choose.transition(), visit(choose.call()));
    } else if (op instanceof Declare declare) {
      return new Declare(declare.variable(), visit(declare.value()));
    } else if (op instanceof Assign assign) {
      return new Assign(visit(assign.field()), visit(assign.value()));
    } else if (op instanceof StartTimer start) {
      return new StartTimer(start.timer(), visit(start.nanos()));
    } else if (op instanceof EventSwitch tests) {
      return new EventSwitch(tests.cases().stream().map(this::inside).toList());
    } else if (op instanceof Switch choice) {
      List<Case> cases = new ArrayList<>();
      for (Case each : choice.cases()) {
        cases.add(new Case(values(each.labels()), block(each.body())));
      }
      return new Switch(visit(choice.selector()), cases, block(choice.otherwise()));
    } else if (op instanceof AskLanes ask) {
      return new AskLanes(values(ask.answers()), ask.shares());
    }
    return op;
  }

  private OnEvent inside(OnEvent test) {
    return new OnEvent(test.events(), test.narrows(), block(test.body()));
  }

  private List<Value> values(List<Value> values) {
    List<Value> rewritten = new ArrayList<>(values.size());
    for (Value value : values) {
      rewritten.add(visit(value));
    }
    return rewritten;
  }

  private static boolean same(List<?> a, List<?> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = same(a.get(i), b.get(i));
    }
    return same;
  }

  @SuppressWarnings("ReferenceEquality") // Comparing whole trees would cost more than copying them.
  private static boolean same(Object a, Object b) {
    return a == b;
  }
}
