package dev.detent.processor.read;

import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument.Cast;
import dev.detent.processor.model.Origin;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Decides how generated code converts a value that is known to suit a parameter.
 *
 * <p>Where it can write the parameter's type, it casts to that. Where it cannot, because of a type
 * variable or a private class, it casts to the raw type, which Java accepts for any type arguments.
 */
final class Casts {
  private final Reading reading;
  private final Generics generics;

  Casts(Reading reading) {
    this.reading = reading;
    this.generics = reading.generics;
  }

  /**
   * Reports a class that the cast has to name and cannot.
   *
   * @param value the value's type in generated code
   * @param actual the narrowest class that it is known to be of
   * @param exact whether javac would choose another overload, or warn, for a value of a subtype
   */
  Conversion convert(
      TypeMirror value,
      TypeMirror actual,
      TypeMirror parameter,
      boolean exact,
      ExecutableElement method,
      Origin origin) {
    TypeName name = TypeNames.of(parameter, method, reading);
    if (takesAnyArguments(parameter, method)) {
      if (exact || !generics.isInstance(value, parameter)) {
        Access.require(parameter, origin, reading);
      }
      return new Conversion(List.of(name), exact ? Cast.CHECKED : Cast.NONE);
    }
    boolean writable = TypeNames.isWritable(parameter, reading);
    boolean subtype =
        generics.isSubtype(value, parameter)
            || (writable && name.equals(TypeNames.of(value, method, reading)));
    if (subtype && !exact && !mentionsMethodVariable(parameter)) {
      return new Conversion(List.of(name), Cast.NONE);
    }
    if (writable) {
      Access.require(parameter, origin, reading);
      if (subtype || Generics.isReifiable(parameter)) {
        return new Conversion(List.of(name), exact ? Cast.CHECKED : Cast.NONE);
      }
      reading.suppressions.add("unchecked");
      return new Conversion(List.of(name), Cast.UNCHECKED);
    }
    reading.suppressions.addAll(List.of("cast", "rawtypes", "unchecked"));
    List<TypeMirror> bounds = distinctBounds(parameter);
    if (isArrayOfIntersection(parameter)) {
      return new Conversion(List.of(TypeNames.raw(actual, reading)), Cast.ERASED);
    }
    boolean plain =
        bounds.size() == 1 && TypeNames.isWritable(reading.types.erasure(bounds.get(0)), reading);
    // The value's own class stands in for several bounds, or for a private one, if it meets them.
    if (!plain && !exact && generics.isInstance(actual, parameter)) {
      return new Conversion(List.of(TypeNames.raw(actual, reading)), Cast.ERASED);
    }
    List<TypeName> types = new ArrayList<>();
    for (TypeMirror bound : bounds) {
      TypeMirror erased = reading.types.erasure(bound);
      Access.require(erased, origin, reading);
      // ECJ makes no unchecked conversion from a raw type in an intersection.
      boolean asWritten = bounds.size() > 1 && TypeNames.isWritable(bound, reading);
      types.add(asWritten ? TypeNames.of(bound, method, reading) : TypeNames.raw(erased, reading));
    }
    return new Conversion(List.copyOf(types), Cast.ERASED);
  }

  /**
   * Whether a type is like the {@code List<T>} of a T that nothing else constrains: a List of any.
   */
  private static boolean takesAnyArguments(TypeMirror parameter, ExecutableElement method) {
    List<TypeMirror> arguments = Generics.arguments(parameter);
    List<TypeMirror> constraints = new ArrayList<>();
    method.getTypeParameters().forEach(variable -> constraints.addAll(variable.getBounds()));
    for (VariableElement each : method.getParameters()) {
      List<TypeMirror> parts = Generics.arguments(each.asType());
      constraints.addAll(parts.isEmpty() ? List.of(each.asType()) : parts);
    }
    return !arguments.isEmpty()
        && arguments.stream()
            .allMatch(
                argument ->
                    Generics.isUnboundedMethodVariable(argument)
                        && constraints.stream()
                                .filter(it -> Generics.mentions(it, argument))
                                .count()
                            == 1);
  }

  /** Java has no way to write such a type, so the value keeps its own. */
  private static boolean isArrayOfIntersection(TypeMirror type) {
    if (type.getKind() != TypeKind.ARRAY) {
      return false;
    }
    TypeMirror component = ((ArrayType) type).getComponentType();
    return Generics.bounds(component).size() > 1 || isArrayOfIntersection(component);
  }

  /** Whether javac might not choose a method over an overload, once its arguments are raw. */
  boolean mayConfuse(MethodType method, MethodType overload) {
    List<TypeMirror> own = method.parameters();
    List<TypeMirror> other = overload.parameters();
    if (own.size() != other.size()) {
      return false;
    }
    boolean moreSpecific = true;
    for (int i = 0; i < own.size(); i++) {
      TypeMirror rival = other.get(i);
      boolean applies =
          isArrayOfIntersection(own.get(i))
              || reading.types.isAssignable(
                  reading.types.erasure(own.get(i)), reading.types.erasure(rival))
              || Generics.bounds(own.get(i)).stream()
                  .anyMatch(bound -> generics.isInstance(bound, rival));
      if (!applies) {
        return false;
      }
      moreSpecific &=
          mentionsMethodVariable(rival)
              ? generics.isInstance(own.get(i), rival)
              : reading.types.isSubtype(own.get(i), rival);
    }
    return !moreSpecific;
  }

  private static boolean mentionsMethodVariable(TypeMirror type) {
    return Generics.mentions(
        type, part -> part.getKind() == TypeKind.TYPEVAR && !Generics.isClassVariable(part));
  }

  /** The types that a value must have, without those that another of them implies. */
  List<TypeMirror> distinctBounds(TypeMirror parameter) {
    List<TypeMirror> bounds = new ArrayList<>();
    for (TypeMirror bound : Generics.bounds(parameter)) {
      if (bounds.stream().noneMatch(other -> generics.isInstance(other, bound))) {
        bounds.removeIf(other -> generics.isInstance(bound, other));
        bounds.add(bound);
      }
    }
    return bounds;
  }

  /** A cast to a type, or to the intersection of several. */
  record Conversion(List<TypeName> types, Cast cast) {}
}
