package dev.detent.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The questions about generic types that {@link Types} does not answer. */
final class Generics {
  private final Types types;

  Generics(Types types) {
    this.types = types;
  }

  /** The type arguments, those of the enclosing classes first: A and B of Outer&lt;A>.In&lt;B>. */
  static List<TypeMirror> arguments(TypeMirror type) {
    List<TypeMirror> arguments = new ArrayList<>();
    if (type.getKind() == TypeKind.DECLARED) {
      if (isInner(((DeclaredType) type).asElement())) {
        arguments.addAll(arguments(((DeclaredType) type).getEnclosingType()));
      }
      arguments.addAll(((DeclaredType) type).getTypeArguments());
    }
    return arguments;
  }

  /** ECJ gives a static nested class an enclosing type too. */
  private static boolean isInner(Element type) {
    return type.getKind() == ElementKind.CLASS && !type.getModifiers().contains(Modifier.STATIC);
  }

  /** The type variables of a class, in the order of {@link #arguments}. */
  static List<TypeMirror> variables(TypeElement type) {
    return arguments(type.asType());
  }

  /** A class with these {@link #arguments}. */
  DeclaredType with(TypeElement type, List<TypeMirror> arguments) {
    int inherited = arguments.size() - type.getTypeParameters().size();
    TypeMirror[] own = arguments.subList(inherited, arguments.size()).toArray(TypeMirror[]::new);
    TypeElement outer = Access.asElement(((DeclaredType) type.asType()).getEnclosingType());
    return outer == null || inherited == 0
        ? types.getDeclaredType(type, own)
        : types.getDeclaredType(with(outer, arguments.subList(0, inherited)), type, own);
  }

  /** The type of all instances of a class, such as {@code Map<?, ?>}. */
  TypeMirror withWildcards(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return types.getArrayType(withWildcards(((ArrayType) type).getComponentType()));
    }
    TypeElement element = Access.asElement(type);
    return element == null || variables(element).isEmpty()
        ? type
        : with(element, variables(element).stream().map(variable -> wildcard()).toList());
  }

  TypeMirror wildcard() {
    return types.getWildcardType(null, null);
  }

  /** The types that a value must have to be passed as this one: several for {@code A & B}. */
  static List<TypeMirror> bounds(TypeMirror type) {
    return switch (type.getKind()) {
      case TYPEVAR -> bounds(((TypeVariable) type).getUpperBound());
      case INTERSECTION ->
          ((IntersectionType) type)
              .getBounds().stream().flatMap(it -> bounds(it).stream()).toList();
      default -> List.of(type);
    };
  }

  /** Whether a type, or any that is written in it or bounds one of its variables, passes a test. */
  static boolean mentions(TypeMirror type, Predicate<TypeMirror> test) {
    return mentions(type, test, new HashSet<>());
  }

  /** Whether a type mentions a type variable. */
  static boolean mentions(TypeMirror type, TypeMirror variable) {
    Element wanted = ((TypeVariable) variable).asElement();
    return mentions(
        type,
        part ->
            part.getKind() == TypeKind.TYPEVAR && ((TypeVariable) part).asElement().equals(wanted));
  }

  private static boolean mentions(TypeMirror type, Predicate<TypeMirror> test, Set<Object> seen) {
    Stream<TypeMirror> parts =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case WILDCARD -> Stream.ofNullable(boundOf((WildcardType) type));
          // T extends Comparable<T> would lead round in a circle.
          case TYPEVAR ->
              seen.add(((TypeVariable) type).asElement()) ? bounds(type).stream() : Stream.empty();
          default -> arguments(type).stream();
        };
    return test.test(type) || parts.anyMatch(part -> mentions(part, test, seen));
  }

  static @Nullable TypeMirror boundOf(WildcardType wildcard) {
    return wildcard.getExtendsBound() != null
        ? wildcard.getExtendsBound()
        : wildcard.getSuperBound();
  }

  /** Whether a type is a variable that a class declares, rather than a method. */
  static boolean isClassVariable(TypeMirror type) {
    return type.getKind() == TypeKind.TYPEVAR
        && ((TypeVariable) type).asElement().getEnclosingElement() instanceof TypeElement;
  }

  static boolean isUnboundedMethodVariable(TypeMirror type) {
    return type.getKind() == TypeKind.TYPEVAR
        && !isClassVariable(type)
        && ((TypeVariable) type).getUpperBound().toString().equals("java.lang.Object");
  }

  /** Whether a cast to a type is checked in full, because it says nothing of type arguments. */
  static boolean isReifiable(TypeMirror type) {
    return type.getKind() == TypeKind.ARRAY
        ? isReifiable(((ArrayType) type).getComponentType())
        : arguments(type).stream().allMatch(Generics::isUnbounded);
  }

  static boolean isUnbounded(TypeMirror argument) {
    return argument.getKind() == TypeKind.WILDCARD && boundOf((WildcardType) argument) == null;
  }

  /** Whether the class of a value meets every bound of a type, whatever the type arguments. */
  boolean isInstance(TypeMirror value, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY && value.getKind() == TypeKind.ARRAY) {
      TypeMirror component = ((ArrayType) value).getComponentType();
      if (!component.getKind().isPrimitive()) {
        return isInstance(component, ((ArrayType) type).getComponentType());
      }
    }
    return !type.getKind().isPrimitive()
        && bounds(type).stream()
            .allMatch(bound -> types.isSubtype(types.erasure(value), types.erasure(bound)));
  }

  /** Whether a value can be passed as a type with no cast and no unchecked warning. */
  boolean isSubtype(TypeMirror value, TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY && value.getKind() == TypeKind.ARRAY) {
      return isSubtype(
          ((ArrayType) value).getComponentType(), ((ArrayType) type).getComponentType());
    }
    if (type.getKind() != TypeKind.TYPEVAR && isReifiable(type)) {
      return types.isSubtype(types.erasure(value), types.erasure(type));
    }
    // javac takes a class that is not generated yet to be the same as any other.
    return !mentions(value, Generics::isUnresolved)
        && !mentions(type, Generics::isUnresolved)
        && !argumentsAs(value, type).isEmpty()
        && types.isAssignable(value, type);
  }

  /**
   * Whether the type arguments prove that a value is never of a type, as with a {@code
   * List<String>} and a {@code Collection<Integer>}. Variables and wildcards in the value prove
   * nothing.
   */
  boolean contradicts(TypeMirror value, TypeMirror type) {
    for (TypeMirror bound : bounds(type)) {
      List<TypeMirror> wanted = arguments(bound);
      List<TypeMirror> given = argumentsAs(value, bound);
      for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
        if (given.get(i).getKind() != TypeKind.WILDCARD
            && isKnown(given.get(i))
            && isKnown(wanted.get(i))
            && !contains(wanted.get(i), given.get(i))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean contains(TypeMirror wanted, TypeMirror given) {
    if (wanted.getKind() != TypeKind.WILDCARD) {
      return types.isSameType(wanted, given);
    }
    TypeMirror upper = ((WildcardType) wanted).getExtendsBound();
    TypeMirror lower = ((WildcardType) wanted).getSuperBound();
    return (upper == null || types.isAssignable(given, upper))
        && (lower == null || types.isAssignable(lower, given));
  }

  /**
   * The {@link #arguments} that a value gives to the class of one of its supertypes. There are none
   * if it extends that class as a raw type.
   */
  List<TypeMirror> argumentsAs(TypeMirror value, TypeMirror supertype) {
    TypeElement wanted = Access.asElement(supertype);
    if (wanted == null || value.getKind() != TypeKind.DECLARED) {
      return List.of();
    }
    if (wanted.equals(Access.asElement(value))) {
      return arguments(value);
    }
    return types.directSupertypes(value).stream()
        .filter(next -> next.getKind() == TypeKind.DECLARED && isInstance(next, supertype))
        .findFirst()
        .map(next -> argumentsAs(next, supertype))
        .orElse(List.of());
  }

  private static boolean isKnown(TypeMirror type) {
    return !mentions(type, part -> part.getKind() == TypeKind.TYPEVAR || isUnresolved(part));
  }

  private static boolean isUnresolved(TypeMirror type) {
    return type.getKind() == TypeKind.ERROR;
  }
}
