package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class whose children any number of states can {@link Include}. It is no state itself, so
 * it has no transitions or hooks. Its states can name only one another.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Subchart {
  /**
   * The descendants to enter by default. It may be left out if the subchart is parallel or has one
   * child state.
   */
  Class<?>[] initial() default {};

  /** Children that are not nested in this class. */
  Class<?>[] states() default {};

  /** Whether the children are regions, all active at once. */
  boolean parallel() default false;
}
