package dev.detent.processor.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Works out the type arguments of a generic context or service, which its class literal lacks, from
 * the parameters that get it. The first parameter of its own class without wildcards decides.
 * Failing that, each argument is the narrowest that a parameter asks for.
 */
final class TypeInference {
  private final Reading reading;
  private final Generics generics;
  private final Map<TypeElement, Inferred> results = new HashMap<>();

  TypeInference(Reading reading) {
    this.reading = reading;
    this.generics = reading.generics;
  }

  /** Notes that an object of a class is passed for a parameter. */
  void add(TypeElement type, TypeMirror parameter) {
    Inferred known = results.get(type);
    if (Generics.variables(type).isEmpty() || (known != null && known.exact())) {
      return;
    }
    List<TypeMirror> spelt = Generics.arguments(parameter);
    if (type.equals(Access.asElement(parameter))
        && !spelt.isEmpty()
        && TypeNames.isWritable(parameter, reading)
        && spelt.stream().noneMatch(argument -> argument.getKind() == TypeKind.WILDCARD)) {
      results.put(type, new Inferred(parameter, true));
      return;
    }
    for (TypeMirror bound : Generics.bounds(parameter)) {
      List<TypeMirror> wanted = Generics.arguments(bound);
      List<TypeMirror> given = generics.argumentsAs(type.asType(), bound);
      for (int i = 0; i < Math.min(wanted.size(), given.size()); i++) {
        narrow(type, given.get(i), wanted.get(i), type.equals(Access.asElement(bound)));
      }
    }
  }

  /** Gives a type variable of the class an argument, unless it has one that is no wider. */
  private void narrow(
      TypeElement type, TypeMirror variable, TypeMirror argument, boolean ownClass) {
    int position =
        Generics.variables(type).stream()
            .map(reading.types::asElement)
            .toList()
            .indexOf(reading.types.asElement(variable));
    // An argument of a supertype need not lie within the bounds that the class itself sets.
    if (position < 0
        || Generics.isUnbounded(argument)
        || !TypeNames.isWritable(argument, reading)
        || !(ownClass || hasNoBounds(type))) {
      return;
    }
    Inferred known = results.get(type);
    TypeMirror before = known != null ? known.type() : generics.withWildcards(type.asType());
    List<TypeMirror> arguments = new ArrayList<>(Generics.arguments(before));
    boolean open = Generics.isUnbounded(arguments.set(position, argument));
    TypeMirror after = generics.with(type, arguments);
    if (open || generics.isSubtype(after, before)) {
      results.put(type, new Inferred(after, false));
    }
  }

  private static boolean hasNoBounds(TypeElement type) {
    return Generics.variables(type).stream()
        .flatMap(variable -> Generics.bounds(variable).stream())
        .allMatch(bound -> bound.toString().equals("java.lang.Object"));
  }

  Map<TypeElement, Inferred> results() {
    return results;
  }

  /**
   * A class with the type arguments found for it.
   *
   * @param exact whether one parameter spells them all out, with no wildcard
   */
  record Inferred(TypeMirror type, boolean exact) {}
}
