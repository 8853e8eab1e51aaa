package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Lists the events that an action or hook may raise through its {@code Step}. Raising another is an
 * {@link IllegalStateException}, so the processor's checks can rely on the list. An empty list says
 * that the method raises nothing. Without this annotation it may raise any event.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface Raises {
  /** The event types that it may raise, subtypes included. */
  Class<?>[] value() default {};

  /** The names of the enum constants that it may raise. */
  String[] named() default {};
}
