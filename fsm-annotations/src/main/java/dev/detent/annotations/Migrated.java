package dev.detent.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On the root: a migration takes care of what an earlier release stored under these ids, so the
 * release gate ({@code -Afsm.released}) does not report them. It migrates nothing itself.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
@Repeatable(Migrated.List.class)
public @interface Migrated {
  /** The name of the release's folder of lock files. */
  String release();

  /** The ids that the gate's messages give. As in a snapshot, -1 is the root. */
  int[] ids();

  /** Holds repeated {@link Migrated} annotations. The compiler writes it for you. */
  @Documented
  @Retention(RetentionPolicy.CLASS)
  @Target(ElementType.TYPE)
  @interface List {
    /** The repeated annotations. */
    Migrated[] value();
  }
}
