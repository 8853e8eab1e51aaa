package dev.detent.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument;
import dev.detent.processor.model.Argument.Source;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.EventKind;
import dev.detent.processor.model.Origin;
import dev.detent.processor.read.CallSite.Role;
import dev.detent.processor.read.Dependencies.Dependency;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Text;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Matches the parameters of a method, by type, with what the machine can pass. */
final class Parameters {
  private static final ClassName STEP = ClassName.get("dev.detent.runtime", "Step");

  private final EventReader events;
  private final Dependencies dependencies;
  private final Reading reading;

  Parameters(EventReader events, Dependencies dependencies, Reading reading) {
    this.events = events;
    this.dependencies = dependencies;
    this.reading = reading;
  }

  /** Whether each parameter fits exactly one thing. */
  boolean canServe(ExecutableElement method, ExecutableType signature, CallSite site) {
    return signature.getParameterTypes().stream()
        .allMatch(type -> fits(type, TypeNames.of(type, method, reading), site).size() == 1);
  }

  /** The arguments for a method; those that cannot be served are reported and left out. */
  List<Argument> match(
      ExecutableElement method,
      ExecutableType signature,
      CallSite site,
      boolean overloaded,
      Origin origin) {
    List<Argument> arguments = new ArrayList<>();
    for (TypeMirror type : signature.getParameterTypes()) {
      TypeName name = TypeNames.of(type, method, reading);
      List<Fit> fits = fits(type, name, site);
      Object cause = List.of(method, name);
      if (fits.size() == 1) {
        arguments.add(argument(fits.get(0), type, name, overloaded, origin));
      } else if (fits.size() > 1) {
        reading.problems.addOnce(
            cause,
            origin,
            Message.AMBIGUOUS_PARAMETER,
            Access.describe(method),
            TypeNames.brief(name),
            fits.get(0).description(),
            fits.get(1).description());
      } else if (!isExplained(type, name, site)) {
        reading.problems.addOnce(
            cause,
            origin,
            Message.UNSERVED_PARAMETER,
            Access.describe(method),
            TypeNames.brief(name),
            offer(site));
      }
    }
    return arguments;
  }

  /** Whether another message already says why nothing fits. */
  private boolean isExplained(TypeMirror type, TypeName name, CallSite site) {
    if (type.getKind() == TypeKind.ERROR) {
      return name.equals(TypeName.OBJECT);
    }
    return dependencies.isBroken()
        || events.isBroken()
        || (site.role() == Role.HANDLER && site.events().isEmpty());
  }

  private Argument argument(
      Fit fit, TypeMirror type, TypeName name, boolean overloaded, Origin origin) {
    if (fit.dependency() != null) {
      dependencies.notice(fit.dependency(), type, name);
    }
    if (fit.unchecked()) {
      reading.suppressions.add("unchecked");
    }
    boolean exact = overloaded || fit.unchecked();
    if (exact || fit.narrows()) {
      Access.require(type, origin, reading);
    }
    return new Argument(
        fit.source(),
        fit.dependency() == null ? 0 : fit.dependency().position(),
        name,
        fit.narrows(),
        exact);
  }

  private List<Fit> fits(TypeMirror type, TypeName name, CallSite site) {
    List<Fit> fits = new ArrayList<>();
    if (type.getKind() == TypeKind.ERROR) {
      return fits;
    }
    for (Dependency dependency : dependencies.all()) {
      if (accepts(type, dependency.type())) {
        boolean unchecked = needsUncheckedCast(dependency.type(), dependency.name(), type, name);
        if (!unchecked || !dependency.settled()) {
          fits.add(
              new Fit(dependency.source(), dependency, dependency.description(), false, unchecked));
        }
      }
    }
    if (site.role() == Role.TICK && type.getKind() == TypeKind.FLOAT) {
      fits.add(new Fit(Source.SECONDS, null, "the seconds", false, false));
    }
    if (site.role() != Role.CONSTRUCTOR
        && name instanceof ParameterizedTypeName generic
        && generic.rawType.equals(STEP)) {
      fitStep(type, generic.typeArguments.get(0), fits);
    } else {
      fitEvent(type, name, site, fits);
    }
    return fits;
  }

  private void fitStep(TypeMirror type, TypeName argument, List<Fit> fits) {
    TypeElement eventType = events.type();
    TypeName expected =
        eventType == null ? ClassName.get(Void.class) : TypeNames.pattern(eventType);
    TypeElement step = Access.asElement(type);
    TypeMirror event =
        eventType == null
            ? reading.elements.getTypeElement("java.lang.Void").asType()
            : eventPattern(eventType);
    if (argument.equals(expected)
        || argument.equals(TypeNames.ANY)
        || (step != null
            && reading.types.isAssignable(reading.types.getDeclaredType(step, event), type))) {
      fits.add(new Fit(Source.STEP, null, "the step", false, false));
    } else if (eventType != null
        && argument instanceof ParameterizedTypeName generic
        && generic.rawType.equals(ClassName.get(eventType))) {
      fits.add(new Fit(Source.STEP, null, "the step", false, true));
    }
  }

  private void fitEvent(TypeMirror type, TypeName name, CallSite site, List<Fit> fits) {
    TypeElement all = events.type();
    if (all == null || type.getKind().isPrimitive()) {
      return;
    }
    boolean takesAll = accepts(type, all.asType());
    // Where any object is an event, a hook that asks for the context does not mean an event.
    boolean meansDependency =
        !fits.isEmpty() && all.getQualifiedName().contentEquals("java.lang.Object");
    boolean fit =
        switch (site.role()) {
          case HOOK -> takesAll || (events.isEvent(type) && !meansDependency);
          case HANDLER ->
              !site.events().isEmpty()
                  && site.events().stream()
                      .allMatch(kind -> accepts(type, events.typeOf(kind).asType()));
          default -> false;
        };
    if (fit) {
      boolean unchecked =
          takesAll
              ? needsUncheckedCast(eventPattern(all), TypeNames.pattern(all), type, name)
              : name instanceof ParameterizedTypeName generic
                  && !generic.typeArguments.stream().allMatch(TypeNames.ANY::equals);
      fits.add(new Fit(Source.EVENT, null, "the event", !takesAll, unchecked));
    }
  }

  private TypeMirror eventPattern(TypeElement type) {
    return TypeNames.patternMirror(type.asType(), reading);
  }

  private boolean accepts(TypeMirror parameter, TypeMirror value) {
    return !parameter.getKind().isPrimitive()
        && reading.types.isSubtype(reading.types.erasure(value), reading.types.erasure(parameter));
  }

  private boolean needsUncheckedCast(
      TypeMirror value, TypeName valueName, TypeMirror parameter, TypeName name) {
    return name instanceof ParameterizedTypeName generic
        && !name.equals(valueName)
        && !generic.typeArguments.stream().allMatch(TypeNames.ANY::equals)
        && !reading.types.isAssignable(value, parameter);
  }

  private String offer(CallSite site) {
    List<String> offered = new ArrayList<>();
    TypeElement all = events.type();
    if (site.role() == Role.HANDLER) {
      offered.add(
          site.events().size() == 1
              ? "the event (" + site.events().get(0).type().simpleName() + ")"
              : "the event (as a type that covers "
                  + Text.list(site.events().stream().map(EventKind::name).toList(), "and")
                  + ")");
    } else if (site.role() == Role.HOOK && all != null) {
      offered.add("an event (" + all.getSimpleName() + " or a subtype)");
    } else if (site.role() == Role.TICK) {
      offered.add("the seconds (float)");
    }
    for (Dependency dependency : dependencies.all()) {
      offered.add(
          (dependency.source() == Source.CONTEXT ? "the context (" : "a service (")
              + TypeNames.brief(dependency.name())
              + ")");
    }
    if (site.role() != Role.CONSTRUCTOR) {
      offered.add(events.stepName());
    }
    return offered.isEmpty()
        ? "Remove it, or declare it as the context or a service."
        : "It can take " + Text.list(offered, "or") + ".";
  }

  /** What a caller of the method has to declare. */
  Call.Checked checked(ExecutableType signature) {
    Call.Checked most = Call.Checked.NONE;
    for (TypeMirror thrown : signature.getThrownTypes()) {
      if (thrown.getKind() == TypeKind.ERROR
          || !(isA(thrown, "java.lang.Exception") || isA(thrown, "java.lang.Error"))) {
        return Call.Checked.THROWABLE;
      }
      if (isA(thrown, "java.lang.Exception") && !isA(thrown, "java.lang.RuntimeException")) {
        most = Call.Checked.EXCEPTION;
      }
    }
    return most;
  }

  private boolean isA(TypeMirror type, String supertype) {
    return accepts(reading.elements.getTypeElement(supertype).asType(), type);
  }

  private record Fit(
      Source source,
      @Nullable Dependency dependency,
      String description,
      boolean narrows,
      boolean unchecked) {}
}
