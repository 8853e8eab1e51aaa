package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the root of a state machine. The processor checks the chart below it and generates a
 * dispatcher in the same package.
 *
 * <p>The root may carry hooks, and transitions that apply in every state.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface StateMachine {
  /**
   * Where the machine starts. It may be left out if the root is parallel or has one child state.
   */
  Class<?>[] initial() default {};

  /** An enum, or the supertype of all events. The default means that there are no events. */
  Class<?> events() default Void.class;

  /** The type of the machine's data. The default means that there is none. */
  Class<?> context() default Void.class;

  /**
   * The types of collaborators. They follow the context as parameters of {@code start} and {@code
   * builder}.
   */
  Class<?>[] services() default {};

  /** Top-level states that are not nested in this class. */
  Class<?>[] states() default {};

  /**
   * The name of the generated class: by default the root's simple name plus {@code Machine}.
   * Snapshots carry it.
   */
  String name() default "";

  /** Whether the top-level states are regions, all active at once. */
  boolean parallel() default false;

  /** Whether each leaf must handle, defer or reject each event, itself or through an ancestor. */
  boolean exhaustive() default false;

  /**
   * Whether to generate {@code switchTo}, which goes to any state without a declared transition.
   */
  boolean switchable() default false;

  /** Whether to generate {@code snapshot} and {@code restore}, and to allow checkpoints. */
  boolean persistent() default false;

  /**
   * Whether {@code fixedUpdate} moves the machine's clock in place of {@code update}. {@code
   * advance} moves it either way.
   */
  boolean fixedClock() default false;
}
