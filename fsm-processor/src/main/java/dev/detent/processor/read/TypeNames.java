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
    return withArguments(type, Generics.variables(type).stream().map(variable -> ANY).toList());
  }

  /** The arguments of the enclosing classes come first. */
  private static TypeName withArguments(TypeElement type, List<TypeName> arguments) {
    int inherited = arguments.size() - type.getTypeParameters().size();
    List<TypeName> own = arguments.subList(inherited, arguments.size());
    if (inherited > 0
        && type.getEnclosingElement() instanceof TypeElement outer
        && withArguments(outer, arguments.subList(0, inherited))
            instanceof ParameterizedTypeName generic) {
      return generic.nestedClass(type.getSimpleName().toString(), own);
    }
    ClassName raw = ClassName.get(type);
    return own.isEmpty() ? raw : ParameterizedTypeName.get(raw, own.toArray(TypeName[]::new));
  }

  /**
   * A type, with a wildcard for each argument that is missing or cannot be written. A part that
   * does not resolve is noted at the given place.
   */
  static TypeName of(TypeMirror type, Element place, Reading reading) {
    TypeElement element = Access.asElement(type);
    if (element != null && Generics.arguments(type).isEmpty()) {
      return pattern(element);
    }
    return type.getKind() == TypeKind.ARRAY
        ? ArrayTypeName.of(of(((ArrayType) type).getComponentType(), place, reading))
        : asWritten(type, place, reading);
  }

  /** A type without its type arguments. */
  static TypeName raw(TypeMirror type, Reading reading) {
    TypeElement element = Access.asElement(type);
    if (element != null) {
      return ClassName.get(element);
    }
    return type.getKind() == TypeKind.ARRAY
        ? ArrayTypeName.of(raw(((ArrayType) type).getComponentType(), reading))
        : of(type, reading.root, reading);
  }

  private static TypeName asWritten(TypeMirror type, Element place, Reading reading) {
    return switch (type.getKind()) {
      case ERROR -> {
        ClassName machine = pendingMachine(type, reading);
        if (machine == null) {
          reading.unresolved(place);
        }
        yield machine == null ? TypeName.OBJECT : machine;
      }
      case DECLARED -> {
        reading.noteUse(((DeclaredType) type).asElement());
        yield declared((DeclaredType) type, place, reading);
      }
      case ARRAY ->
          ArrayTypeName.of(asWritten(((ArrayType) type).getComponentType(), place, reading));
      case WILDCARD -> wildcard((WildcardType) type, place, reading);
      case TYPEVAR, INTERSECTION -> of(Generics.bounds(type).get(0), place, reading);
      default -> TypeName.get(type);
    };
  }

  private static TypeName declared(DeclaredType type, Element place, Reading reading) {
    TypeElement element = (TypeElement) type.asElement();
    List<TypeName> arguments = new ArrayList<>();
    for (TypeMirror argument : Generics.arguments(type)) {
      if (isWritable(argument, reading)) {
        arguments.add(asWritten(argument, place, reading));
      } else {
        arguments.add(ANY);
      }
    }
    // As an argument a raw type must stay raw: a List<List> is no List<List<?>>.
    if (arguments.size() < Generics.variables(element).size()) {
      reading.suppressions.add("rawtypes");
      return ClassName.get(element);
    }
    return withArguments(element, arguments);
  }

  private static TypeName wildcard(WildcardType type, Element place, Reading reading) {
    TypeMirror bound = Generics.boundOf(type);
    if (bound == null) {
      return ANY;
    }
    TypeName name = asWritten(bound, place, reading);
    return type.getExtendsBound() != null
        ? WildcardTypeName.subtypeOf(name)
        : WildcardTypeName.supertypeOf(name);
  }

  /** Whether generated code can write a type: it has no variables, and no classes out of reach. */
  static boolean isWritable(TypeMirror type, Reading reading) {
    return !Generics.mentions(
        type,
        part -> {
          TypeElement element = Access.asElement(part);
          return element == null
              ? part.getKind() == TypeKind.TYPEVAR
              : !Access.canName(element, reading);
        });
  }

  /** The generated class, or the class nested in it, that an unresolved name stands for. */
  private static @Nullable ClassName pendingMachine(TypeMirror type, Reading reading) {
    // The type's own text would include its annotations.
    String written =
        type instanceof DeclaredType declared && declared.asElement() instanceof TypeElement element
            ? element.getQualifiedName().toString()
            : type.toString();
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

  /** A parameter's type as messages show it, even if generated code could not write it. */
  static String brief(TypeMirror type, Element place, Reading reading) {
    if (isWritable(type, reading)) {
      return brief(of(type, place, reading));
    }
    List<String> bounds = Generics.bounds(type).stream().map(Object::toString).toList();
    boolean bounded = type.getKind() == TypeKind.TYPEVAR && !bounds.contains("java.lang.Object");
    return withSimpleNames(type + (bounded ? " extends " + String.join(" & ", bounds) : ""));
  }

  /** A type as messages show it: with simple names. */
  static String brief(TypeName type) {
    return withSimpleNames(type.toString());
  }

  private static String withSimpleNames(String type) {
    return type.replaceAll("(?U)(\\w+\\.)+", "");
  }
}
