package dev.detent.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.All;
import dev.detent.processor.lower.Value.Any;
import dev.detent.processor.lower.Value.Compare;
import dev.detent.processor.lower.Value.Conditional;
import dev.detent.processor.lower.Value.Count;
import dev.detent.processor.lower.Value.EventIs;
import dev.detent.processor.lower.Value.Gated;
import dev.detent.processor.lower.Value.Invoke;
import dev.detent.processor.lower.Value.LaneNumber;
import dev.detent.processor.lower.Value.LaneSet;
import dev.detent.processor.lower.Value.LeafIn;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.Nanos;
import dev.detent.processor.lower.Value.Not;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.StableIn;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.Text;
import dev.detent.processor.lower.Value.TimerNumber;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.lower.Value.UserCall;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Tree;
import java.util.List;
import java.util.Locale;

/** Prints values. */
final class Expressions {
  private final Program program;
  private final Names names;
  private final MethodNames methods;
  private final UserCalls calls;

  Expressions(Program program, Names names, MethodNames methods) {
    this.program = program;
    this.names = names;
    this.methods = methods;
    calls = new UserCalls(program.chart().signature(), names);
  }

  Code print(Value value, Scope scope) {
    if (value instanceof RuntimeCall call) {
      return Code.of("$L($L)", call.primitive().method(), list(", ", call.arguments(), scope));
    } else if (value instanceof Invoke invoke) {
      return invoke(invoke.procedure(), scope);
    } else if (value instanceof UserCall user) {
      return calls.print(user.call(), user.eventFits(), scope);
    } else if (value instanceof Variable variable) {
      return Code.of(variable == Variable.EVENT && !scope.hasEvent() ? "null" : name(variable));
    } else if (value instanceof Gated gated) {
      Tree tree = program.chart().tree();
      return Code.of(
          "firstToPass($L) ? $L : $L",
          tree.lane(tree.children(gated.gate()).get(1)),
          invoke(gated.handler(), scope),
          literal(Literal.UNHANDLED));
    } else if (value instanceof Conditional it) {
      return Code.of(
          "$L ? $L : $L",
          print(it.condition(), scope),
          print(it.then(), scope),
          print(it.otherwise(), scope));
    } else if (value instanceof Compare it) {
      return Code.of("$L == $L", print(it.left(), scope), print(it.right(), scope));
    } else if (value instanceof Not not) {
      boolean isCall =
          not.condition() instanceof UserCall || not.condition() instanceof RuntimeCall;
      return Code.of(isCall ? "!$L" : "!($L)", print(not.condition(), scope));
    } else if (value instanceof All all) {
      return list("$W&& ", all.conditions(), scope);
    } else if (value instanceof Any any) {
      return list("$W|| ", any.conditions(), scope);
    } else if (value instanceof EventIs test) {
      return Code.join("$W|| ", test.kinds(), Expressions::eventIs);
    } else if (value instanceof Text text) {
      return Code.of("$S", text.text());
    } else if (value instanceof Literal literal) {
      return literal(literal);
    }
    return Code.of("$L", number(value));
  }

  Code list(String separator, List<Value> values, Scope scope) {
    return Code.join(separator, values, value -> print(value, scope));
  }

  private String number(Value value) {
    if (value instanceof StateNumber state) {
      return names.constant(state.node());
    } else if (value instanceof TransitionNumber number) {
      return String.valueOf(number.transition().index());
    } else if (value instanceof TimerNumber number) {
      return String.valueOf(program.chart().timerNumber(number.timer()));
    } else if (value instanceof LaneNumber number) {
      return String.valueOf(number.lane());
    } else if (value instanceof LaneSet lanes) {
      return "0b" + Long.toBinaryString(lanes.domain().lanes()) + "L";
    } else if (value instanceof Count count) {
      return String.valueOf(count.count());
    } else if (value instanceof Nanos time) {
      return nanos(time.nanos());
    } else if (value instanceof ActiveIn lane) {
      return names.active(lane.lane());
    } else if (value instanceof StableIn lane) {
      return names.stable(lane.lane());
    } else if (value instanceof LeafIn lane) {
      return "leaves[" + lane.lane() + "]";
    }
    throw new IllegalArgumentException("Cannot print " + value);
  }

  static String nanos(long number) {
    return String.format(Locale.ROOT, "%,dL", number).replace(',', '_');
  }

  private Code invoke(Symbol procedure, Scope scope) {
    int part = program.partOf(procedure);
    return Code.of(
        "$L$L($L)",
        part == 0 ? "" : names.partField(part) + ".",
        methods.of(procedure),
        Code.join(", ", program.get(procedure).parameters(), variable -> print(variable, scope)));
  }

  private static Code eventIs(EventKind kind) {
    return kind.constant() != null
        ? Code.of("event == $T.$L", kind.type(), kind.constant())
        : Code.of("event instanceof $T", kind.type());
  }

  private static Code literal(Literal literal) {
    return switch (literal) {
      case HANDLED, DEFERRED, REFUSED, UNHANDLED, QUEUED -> Code.of("$T.$L", Api.OUTCOME, literal);
      case NO_STATE -> Code.of("NONE");
      case TRUE -> Code.of("true");
    };
  }

  static String name(Variable variable) {
    return switch (variable) {
      case DELTA_SECONDS -> "deltaSeconds";
      case ROUTE_LEAVES -> "route.leaves()";
      default -> variable.name().toLowerCase(Locale.ROOT);
    };
  }

  TypeName type(Variable variable) {
    return switch (variable) {
      case EVENT -> names.event;
      case DELTA_SECONDS -> TypeName.FLOAT;
      case STATE, TIMER, TRANSITION, LANE -> TypeName.INT;
      case LEAVES, ROUTE_LEAVES -> ArrayTypeName.of(TypeName.INT);
      case ROUTE -> Api.ROUTE;
      case OUTCOME -> Api.OUTCOME;
      case MEMORY -> Api.MEMORY;
    };
  }
}
