package dev.detent.processor.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/**
 * The types of a method or constructor, with the type arguments of the object that it is called on
 * filled in.
 *
 * @param unknown the type variables of the context's class for which only a wildcard is known
 */
record MethodType(
    ExecutableElement method,
    List<TypeMirror> parameters,
    TypeMirror result,
    List<TypeMirror> thrown,
    Set<Element> unknown) {

  /** As it is declared. */
  static MethodType of(ExecutableElement method) {
    return of(method, (ExecutableType) method.asType());
  }

  /** As a member of a type, which may have wildcards for arguments. */
  static MethodType of(ExecutableElement method, DeclaredType receiver, Types types) {
    TypeElement declarer = (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    if (method.getModifiers().contains(Modifier.STATIC) || Generics.variables(declarer).isEmpty()) {
      return of(method);
    }
    MethodType actual = of(method, (ExecutableType) types.asMemberOf(receiver, method));
    TypeElement owner = (TypeElement) receiver.asElement();
    List<TypeMirror> arguments = Generics.arguments(receiver);
    Set<Element> unknown = new HashSet<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (arguments.get(i).getKind() == TypeKind.WILDCARD) {
        unknown.add(((TypeVariable) Generics.variables(owner).get(i)).asElement());
      }
    }
    if (unknown.isEmpty()) {
      return actual;
    }
    // A wildcard in place of a variable would claim too much: a List<?> takes no Object.
    MethodType generic =
        of(method, (ExecutableType) types.asMemberOf((DeclaredType) owner.asType(), method));
    List<TypeMirror> parameters = new ArrayList<>();
    for (int i = 0; i < actual.parameters.size(); i++) {
      TypeMirror filled = actual.parameters.get(i);
      TypeMirror lower =
          filled.getKind() == TypeKind.WILDCARD ? ((WildcardType) filled).getSuperBound() : null;
      TypeMirror declared = generic.parameters.get(i);
      parameters.add(lower != null ? lower : mentions(declared, unknown) ? declared : filled);
    }
    return new MethodType(method, parameters, actual.result, generic.thrown, unknown);
  }

  private static MethodType of(ExecutableElement method, ExecutableType type) {
    return new MethodType(
        method,
        List.copyOf(type.getParameterTypes()),
        type.getReturnType(),
        List.copyOf(type.getThrownTypes()),
        Set.of());
  }

  boolean dependsOnUnknown(TypeMirror parameter) {
    return mentions(parameter, unknown);
  }

  private static boolean mentions(TypeMirror type, Set<Element> variables) {
    return Generics.mentions(
        type,
        part ->
            part.getKind() == TypeKind.TYPEVAR
                && variables.contains(((TypeVariable) part).asElement()));
  }
}
