package dev.detent.processor.read;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import org.jspecify.annotations.Nullable;

/**
 * Writes types as the generated class can: without type variables, and with machines that do not
 * exist yet.
 */
final class TypeNames {
  static final TypeName ANY = WildcardTypeName.subtypeOf(Object.class);

  private TypeNames() {}

  /** A class with a wildcard for each type parameter. */
  static TypeName pattern(TypeElement type) {

    TypeName[] wildcards =
        type.getTypeParameters().stream().map(parameter -> ANY).toArray(TypeName[]::new);
    return withArguments(type, wildcards);
  }

  /** An inner class of a generic one would be raw without wildcards for the outer class too. */
  private static TypeName withArguments(TypeElement type, TypeName[] arguments) {
    TypeElement outer = outerOf(type);
    if (outer != null && pattern(outer) instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(type.getSimpleName().toString(), List.of(arguments));
    }
    ClassName raw = ClassName.get(type);
    return arguments.length == 0 ? raw : ParameterizedTypeName.get(raw, arguments);
  }

  /** Null unless the class is an inner one. */
  private static @Nullable TypeElement outerOf(TypeElement type) {
    return type.asType() instanceof DeclaredType declared && declared.getKind() == TypeKind.DECLARED
        ? Access.asElement(declared.getEnclosingType())
        : null;
  }

  /** The mirror of {@link #pattern}. */
  static TypeMirror patternMirror(TypeMirror literal, Reading reading) {
    TypeElement type = Access.asElement(literal);
    if (type == null || type.getTypeParameters().isEmpty()) {
      return literal;
    }
    TypeElement outer = outerOf(type);
    return reading.types.getDeclaredType(
        outer == null ? null : (DeclaredType) patternMirror(outer.asType(), reading),
        type,
        type.getTypeParameters().stream()
            .map(parameter -> reading.types.getWildcardType(null, null))
            .toArray(TypeMirror[]::new));
  }

  /** A raw type gets wildcards. A part that does not resolve is noted at the given place. */
  static TypeName of(TypeMirror type, Element place, Reading reading) {
    return switch (type.getKind()) {
      case ERROR -> {
        ClassName machine = pendingMachine(type, reading);
        if (machine == null) {
          reading.unresolved(place);
        }
        yield machine == null ? TypeName.OBJECT : machine;
      }
      case DECLARED -> declared((DeclaredType) type, place, reading);
      case ARRAY -> ArrayTypeName.of(of(((ArrayType) type).getComponentType(), place, reading));
      case WILDCARD -> wildcard((WildcardType) type, place, reading);
      case TYPEVAR, INTERSECTION -> of(reading.types.erasure(type), place, reading);
      default -> TypeName.get(type);
    };
  }

  private static TypeName declared(DeclaredType type, Element place, Reading reading) {
    TypeElement element = (TypeElement) type.asElement();
    if (type.getTypeArguments().isEmpty()) {
      return pattern(element);
    }
    List<TypeName> arguments = new ArrayList<>();
    for (TypeMirror argument : type.getTypeArguments()) {
      arguments.add(isNameable(argument, reading) ? of(argument, place, reading) : ANY);
    }
    return withArguments(element, arguments.toArray(TypeName[]::new));
  }

  private static TypeName wildcard(WildcardType type, Element place, Reading reading) {
    TypeMirror upper = type.getExtendsBound();
    TypeMirror bound = upper != null ? upper : type.getSuperBound();
    if (bound == null || !isNameable(bound, reading)) {
      return ANY;
    }
    TypeName name = of(bound, place, reading);
    return upper != null ? WildcardTypeName.subtypeOf(name) : WildcardTypeName.supertypeOf(name);
  }

  private static boolean isNameable(TypeMirror argument, Reading reading) {
    TypeElement element = Access.asElement(argument);
    if (element != null) {
      reading.noteUse(element);
      return Access.firstInaccessible(element, reading) == null;
    }
    return argument.getKind() != TypeKind.TYPEVAR;
  }

  /** The generated class, or the class nested in it, that an unresolved name stands for. */
  private static @Nullable ClassName pendingMachine(TypeMirror type, Reading reading) {
    String written = type.toString();
    List<ClassName> machines = new ArrayList<>(List.of(reading.generated));
    machines.addAll(reading.round.machines());
    for (ClassName machine : machines) {
      for (ClassName name :
          List.of(machine, machine.nestedClass("StateId"), machine.nestedClass("Builder"))) {
        if (("." + name.canonicalName()).endsWith("." + written)) {
          return name;
        }
      }
    }
    return null;
  }

  /** A type as messages show it: with simple names. */
  static String brief(TypeName type) {
    return type.toString().replaceAll("(?U)(\\w+\\.)+", "");
  }
}
