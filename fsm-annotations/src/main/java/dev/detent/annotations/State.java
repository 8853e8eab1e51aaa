package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a class as a state. Its children are its nested {@code @State} and {@link History} classes
 * and those in {@link #states}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface State {
  /**
   * A non-negative number, unique in the machine. It is what gets stored, and it orders siblings.
   */
  int id();

  /** The name of the {@code StateId} constant: by default the class name in upper snake case. */
  String name() default "";

  /**
   * The descendants to enter by default. It may be left out if this state is parallel or has one
   * child state.
   */
  Class<?>[] initial() default {};

  /** Children that are not nested in this class. */
  Class<?>[] states() default {};

  /** Whether the children are regions, all active at once. */
  boolean parallel() default false;

  /** Whether entering this state completes its parent. */
  boolean terminal() default false;

  /**
   * Whether the state's object is the value that a transition's method returns, and not one that
   * the machine builds. Returning it is then the only way to enter the state. Make the class
   * immutable, as a record is: snapshots share the value with the machine.
   */
  boolean data() default false;

  /** Whether the machine keeps the time since this state was entered, for {@code nanosIn}. */
  boolean timed() default false;

  /** Ids of removed states that this one replaces in stored data. */
  int[] formerIds() default {};
}
