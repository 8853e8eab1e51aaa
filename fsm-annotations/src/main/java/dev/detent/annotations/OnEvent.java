package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A transition taken on an event. On a method, that method is its action; on a state or root class,
 * it has none.
 *
 * <p>The method may return its target: a final state class, or a sealed type of them. It then runs
 * before any exit, and the transition has no {@link #to}.
 *
 * <p>With neither {@link #value} nor {@link #named}, the method's event parameter names the event.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target({ElementType.TYPE, ElementType.METHOD})
@Repeatable(OnEvent.List.class)
public @interface OnEvent {
  /** The event types to take, subtypes included. */
  Class<?>[] value() default {};

  /** The names of the enum constants to take. */
  String[] named() default {};

  /**
   * The target: one state, one state in each of several regions, a {@link History} or {@link Pop}.
   * With none, the action runs and no state is exited, unless the method returns the target.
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

  /** Holds repeated {@link OnEvent} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface List {
    /** The repeated annotations. */
    OnEvent[] value();
  }
}
