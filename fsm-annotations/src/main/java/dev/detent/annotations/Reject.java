package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Refuses events that this state does not take, so that its ancestors do not see them. */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Reject.List.class)
public @interface Reject {
  /** The event types to refuse, subtypes included. */
  Class<?>[] value() default {};

  /** The names of the enum constants to refuse. */
  String[] named() default {};

  /**
   * Why, for the event's {@code Refusal}. Where several of a state's reasons fit an event, that of
   * the most specific type is given.
   */
  String reason() default "";

  /** Holds repeated {@link Reject} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    Reject[] value();
  }
}
