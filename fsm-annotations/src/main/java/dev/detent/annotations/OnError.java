package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A transition taken when a guard, action or hook has thrown, after its step has been undone. The
 * caller then gets no exception. On a method, that method is its action; the method, the guard and
 * the other actions may take the exception.
 *
 * <p>The exception is offered outwards from the source of the transition whose step failed, so a
 * failing entry hook is handled where the machine came <em>from</em>. That of a tick hook is
 * offered from the hook's own state.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(OnError.List.class)
public @interface OnError {
  /** The exceptions to take, subclasses included. An {@link Error} is never offered. */
  Class<? extends Throwable>[] value() default Exception.class;

  /**
   * The target: one state, one state in each of several regions, a {@link History} or {@link Pop}.
   * With none, the action runs and no state is exited.
   */
  Class<?>[] to() default {};

  /**
   * The name of a boolean method that must hold; {@code "!name"} negates it. It is looked up on
   * this state, then on its ancestors and the root, then on the context.
   */
  String guard() default "";

  /** States that must all be active. */
  Class<?>[] in() default {};

  /**
   * Names of methods to run in this order, before the annotated method. They are looked up like a
   * guard.
   */
  String[] actions() default {};

  /** Priority among the transitions of one state: the lowest is tried first. */
  int order() default 0;

  /** Whether a transition to a descendant also exits and re-enters its source. */
  boolean reenter() default false;

  /** Whether to remember the leaves that this transition exits, for a later {@link Pop}. */
  boolean push() default false;

  /** Holds repeated {@link OnError} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface List {
    /** The repeated annotations. */
    OnError[] value();
  }
}
