package dev.detent.processor.read;

import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Argument.Source;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.read.TypeInference.Inferred;
import dev.detent.processor.report.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The context and the services. */
final class Dependencies {
  private final Reading reading;
  private final Map<TypeElement, Inferred> known;
  private final TypeInference inference;
  private final List<Dependency> all = new ArrayList<>();
  private final List<TypeName> services = new ArrayList<>();
  private @Nullable TypeName contextName;
  private @Nullable TypeMirror context;
  private boolean broken;

  /** The known types are those that an earlier reading of the machine inferred. */
  Dependencies(Annotation machine, Map<TypeElement, Inferred> known, Reading reading) {
    this.reading = reading;
    this.known = known;
    this.inference = new TypeInference(reading);
    List<Item<TypeMirror>> contexts = machine.items("context", TypeMirror.class);
    if (machine.has("context") && (contexts.isEmpty() || !isVoid(contexts.get(0).value()))) {
      Dependency dependency =
          contexts.isEmpty() ? null : add(contexts.get(0), Source.CONTEXT, 0, "the context");
      context = dependency == null ? null : dependency.type();
      contextName = dependency == null ? TypeName.OBJECT : dependency.name();
      broken = dependency == null;
    }
    for (Item<TypeMirror> item : machine.items("services", TypeMirror.class)) {
      Dependency dependency =
          add(
              item,
              Source.SERVICE,
              services.size(),
              "the service " + StateReferences.nameOf(item.value()));
      services.add(dependency == null ? TypeName.OBJECT : dependency.name());
      broken |= dependency == null;
    }
    while (services.size() < machine.values("services").size()) {
      services.add(TypeName.OBJECT);
      broken = true;
    }
  }

  static boolean isVoid(TypeMirror type) {
    return type.getKind() == TypeKind.VOID || type.toString().equals("java.lang.Void");
  }

  private @Nullable Dependency add(
      Item<TypeMirror> item, Source source, int position, String description) {
    TypeMirror literal = item.value();
    if (literal.getKind().isPrimitive() || isVoid(literal)) {
      reading.problems.add(
          item.origin(),
          Message.UNUSABLE_TYPE,
          literal,
          source == Source.CONTEXT ? "the context" : "a service");
      return null;
    }
    for (Dependency other : all) {
      if (reading.types.isSameType(
          reading.types.erasure(other.type()), reading.types.erasure(literal))) {
        String role = other.source() == Source.CONTEXT ? "the context" : "a service";
        reading.problems.add(
            item.origin(), Message.SUPPLIED_TWICE, StateReferences.nameOf(literal), role);
        return null;
      }
    }
    boolean reachable = Access.require(literal, item.origin(), reading);
    TypeElement element = Access.asElement(literal);
    Inferred inferred = element == null ? null : known.get(element);
    TypeMirror type = inferred != null ? inferred.type() : reading.generics.withWildcards(literal);
    TypeName name = reachable ? TypeNames.of(type, reading.root, reading) : TypeName.OBJECT;
    Dependency dependency =
        new Dependency(
            source, position, type, name, description, inferred != null && inferred.exact());
    all.add(dependency);
    return dependency;
  }

  /** Notes the type of a parameter that gets a dependency. */
  void passedAs(Dependency dependency, TypeMirror parameter) {
    TypeElement element = Access.asElement(dependency.type());
    if (element != null) {
      inference.add(element, parameter);
    }
  }

  /** The types to read the machine again with, by their class. */
  Map<TypeElement, Inferred> inferred() {
    return inference.results();
  }

  List<Dependency> all() {
    return all;
  }

  /**
   * Whether one is unusable. That has been reported, and explains any parameter that fits nothing.
   */
  boolean isBroken() {
    return broken;
  }

  @Nullable TypeMirror context() {
    return context;
  }

  @Nullable TypeName contextName() {
    return contextName;
  }

  List<TypeName> serviceNames() {
    return List.copyOf(services);
  }

  /**
   * The context or one service.
   *
   * @param exact whether a parameter spells out its type arguments, so that no other may differ
   */
  record Dependency(
      Source source,
      int position,
      TypeMirror type,
      TypeName name,
      String description,
      boolean exact) {}
}
