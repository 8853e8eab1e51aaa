package dev.detent.processor.read;

import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.detent.processor.model.Argument.Source;
import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * The context and the services. A class literal has no type arguments, so those of a generic one
 * are taken from the first parameter that spells them out, and the machine is then read again.
 */
final class Dependencies {
  private final Reading reading;
  private final Map<String, TypeMirror> inferred;
  private final Map<String, TypeMirror> noticed = new HashMap<>();
  private final List<Dependency> all = new ArrayList<>();
  private final List<TypeName> services = new ArrayList<>();
  private @Nullable TypeName contextName;
  private @Nullable TypeMirror context;
  private boolean broken;

  Dependencies(Annotation machine, Map<String, TypeMirror> inferred, Reading reading) {
    this.reading = reading;
    this.inferred = inferred;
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
    TypeMirror type =
        inferred.getOrDefault(key(literal), TypeNames.patternMirror(literal, reading));
    TypeName name = reachable ? TypeNames.of(type, reading.root, reading) : TypeName.OBJECT;
    Dependency dependency =
        new Dependency(
            source, position, type, name, description, inferred.containsKey(key(literal)));
    all.add(dependency);
    return dependency;
  }

  private String key(TypeMirror type) {
    TypeElement element = Access.asElement(type);
    return element == null ? "" : element.getQualifiedName().toString();
  }

  /** Notes the type of a parameter that a dependency serves. */
  void notice(Dependency dependency, TypeMirror parameter, TypeName name) {
    if (key(parameter).equals(key(dependency.type()))
        && name instanceof ParameterizedTypeName generic
        && generic.typeArguments.stream().noneMatch(WildcardTypeName.class::isInstance)) {
      noticed.putIfAbsent(key(parameter), parameter);
    }
  }

  /** The types to read the machine again with, by the name of their class. */
  Map<String, TypeMirror> noticed() {
    return noticed;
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
   * @param settled whether its type arguments have been inferred
   */
  record Dependency(
      Source source,
      int position,
      TypeMirror type,
      TypeName name,
      String description,
      boolean settled) {}
}
