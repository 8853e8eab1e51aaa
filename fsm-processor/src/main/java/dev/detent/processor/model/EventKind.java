package dev.detent.processor.model;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An enum constant or an event type; for an {@code @OnError}, a class of exceptions.
 *
 * @param key unique in a machine
 * @param pattern the type with a wildcard for each type parameter
 * @param supertypes the keys of all that covers it, its own included
 * @param internal whether it, or a type that covers it, is {@code @Internal}
 */
public record EventKind(
    String key,
    ClassName type,
    TypeName pattern,
    @Nullable String constant,
    Set<String> supertypes,
    Form form,
    boolean internal) {

  /** The key of the kind that covers all that an {@code @OnError} can take. */
  public static final String EXCEPTION = "java.lang.Exception";

  /** The name of the constant, or the simple name of the type. */
  public String name() {
    return constant != null ? constant : type.simpleName();
  }

  /** Whether this is the other kind or a supertype of it. */
  public boolean covers(EventKind other) {
    return other.supertypes.contains(key);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof EventKind kind && key.equals(kind.key);
  }

  @Override
  public int hashCode() {
    return key.hashCode();
  }

  /** Which instances a kind can have that no more specific kind of the machine describes. */
  public enum Form {
    /** None: it is an enum, or sealed and abstract. */
    GROUP,
    /** Itself alone: a constant, or a final or sealed class. */
    EXACT,
    OPEN_CLASS,
    OPEN_INTERFACE
  }
}
