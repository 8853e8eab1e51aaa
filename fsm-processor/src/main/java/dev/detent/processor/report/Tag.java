package dev.detent.processor.report;

import java.util.Locale;

/** The tags that messages start with. */
public enum Tag {
  DUPLICATE_ID,
  INVALID_ID,
  DUPLICATE_NAME,
  MISSING_INITIAL,
  INVALID_INITIAL,
  UNKNOWN_TARGET,
  UNKNOWN_EVENT,
  UNKNOWN_GUARD,
  UNKNOWN_ACTION,
  BAD_SIGNATURE,
  INACCESSIBLE,
  AMBIGUOUS,
  SHADOWED,
  INVALID_STRUCTURE,
  ENDLESS_LOOP,
  NOT_EXHAUSTIVE,
  NEVER_VIOLATED,
  UNSAVED_FIELD,
  MISSING_DATA,
  TOO_LARGE,
  INVALID_OPTION,
  BREAKS_STORED,
  UNREACHABLE,
  DEAD_END,
  UNUSED_EVENT,
  NEVER_DONE,
  NEVER_UNPROVED,
  STUCK,
  NEVER_TAKEN,
  LOST_EVENT,
  STACK_GROWS,
  RUNAWAY,
  NULL_EVENT,
  LOST_FIELD,
  UNRELEASED,
  RELEASE_UNPROVED,
  MOVED_NAME;

  /** Such as {@code fsm:dead-end}. */
  public String key() {
    return "fsm:" + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** Whether it is left out once the machine has an error, whose mending may well settle it. */
  public boolean yieldsToErrors() {
    return switch (this) {
      case STUCK, NEVER_TAKEN, LOST_EVENT, STACK_GROWS, RUNAWAY, NULL_EVENT, LOST_FIELD -> true;
      default -> false;
    };
  }

  /** The others are warnings. */
  public boolean isError() {
    return switch (this) {
      case UNREACHABLE,
          DEAD_END,
          UNUSED_EVENT,
          NEVER_DONE,
          NEVER_UNPROVED,
          STUCK,
          NEVER_TAKEN,
          LOST_EVENT,
          STACK_GROWS,
          RUNAWAY,
          NULL_EVENT,
          LOST_FIELD,
          UNRELEASED,
          RELEASE_UNPROVED,
          MOVED_NAME ->
          false;
      default -> true;
    };
  }
}
