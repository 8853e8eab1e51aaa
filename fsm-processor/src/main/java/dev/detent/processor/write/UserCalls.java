package dev.detent.processor.write;

import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Signature;
import java.util.List;
import java.util.Objects;

/** Writes direct calls of the user's methods. */
final class UserCalls {
  private final Signature signature;
  private final Names names;

  UserCalls(Signature signature, Names names) {
    this.signature = signature;
    this.names = names;
  }

  Code print(Call call, boolean eventFits, Scope scope) {
    Code arguments = arguments(call.arguments(), eventFits, scope);
    if (call.receiver() instanceof Call.OnClass onClass) {
      // In a cast a name can only be a type.
      String format = names.isObscured(onClass.type()) ? "(($T) null).$L($L)" : "$T.$L($L)";
      return Code.of(format, onClass.type(), call.name(), arguments);
    }
    String receiver =
        call.receiver() instanceof Call.OnState onState ? names.object(onState.state()) : "context";
    return Code.of("$L.$L($L)", receiver, call.name(), arguments);
  }

  Code arguments(List<Argument> arguments, boolean eventFits, Scope scope) {
    return Code.join(", ", arguments, argument -> argument(argument, eventFits, scope));
  }

  private Code argument(Argument argument, boolean eventFits, Scope scope) {
    return switch (argument.source()) {
      case EVENT -> event(argument, eventFits, scope);
      case CONTEXT -> value("context", Objects.requireNonNull(signature.context()), argument);
      case SERVICE ->
          value(
              names.services.get(argument.service()),
              signature.services().get(argument.service()),
              argument);
      case SECONDS -> Code.of("$L", "deltaSeconds");
      case STEP -> step(argument);
    };
  }

  private Code step(Argument argument) {
    TypeName type = ParameterizedTypeName.get(Api.STEP, names.event);
    if (!argument.exact() || argument.type().equals(type)) {
      return Code.of("$L", "step");
    }
    // Java allows no direct cast between two parameterisations.
    return Code.of("($T) ($T) step", argument.type(), Object.class);
  }

  private Code event(Argument argument, boolean eventFits, Scope scope) {
    if (!scope.hasEvent()) {
      return value("null", TypeName.VOID, argument);
    }
    if (!argument.narrows()) {
      return value("event", names.event, argument);
    }
    EventKind narrowed = scope.narrowed();
    if (narrowed != null) {
      return value(names.eventVariable(narrowed.type()), narrowed.pattern(), argument);
    }
    Code cast = Code.of("($T) event", argument.type());
    if (eventFits) {
      return cast;
    }
    TypeName raw =
        argument.type() instanceof ParameterizedTypeName generic
            ? generic.rawType
            : argument.type();
    return Code.of("event instanceof $T ? $L : null", raw, cast);
  }

  private static Code value(String name, TypeName type, Argument argument) {
    return argument.exact() && !argument.type().equals(type)
        ? Code.of("($T) $L", argument.type(), name)
        : Code.of("$L", name);
  }
}
