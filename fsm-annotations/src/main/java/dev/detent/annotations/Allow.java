package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Silences the processor's warnings about a root, state, method, field or event, and about all that
 * lies below it. Unlike {@code @SuppressWarnings("fsm:tag")} it stays in the class file, so it also
 * holds in an incremental build and in a library.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD, ElementType.FIELD})
public @interface Allow {
  /** The tags of the warnings, without {@code fsm:}, such as {@code "dead-end"}. */
  String[] value();
}
