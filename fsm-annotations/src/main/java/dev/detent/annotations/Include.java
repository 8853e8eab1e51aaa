package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a {@link State} its own copy of the children of a {@link Subchart}. Their names get this
 * state's as a prefix, and a guard, action or delay that they lack is looked up here.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Include {
  /** The {@link Subchart} class. */
  Class<?> value();

  /**
   * A non-negative number that is added to every id and former id of the copy. The sums are what
   * gets stored.
   */
  int idOffset() default 0;
}
