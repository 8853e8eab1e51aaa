package dev.detent.processor.release;

import dev.detent.processor.model.EventKind.Form;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Trigger;
import java.util.Map;
import java.util.Objects;

/** How a lock file spells the model's constants. The constants may be renamed; these never. */
final class LockWords {
  static final Map<Kind, String> KINDS =
      Map.of(
          Kind.LEAF, "leaf",
          Kind.TERMINAL, "terminal",
          Kind.COMPOSITE, "composite",
          Kind.PARALLEL, "parallel",
          Kind.SHALLOW_HISTORY, "shallow-history",
          Kind.DEEP_HISTORY, "deep-history");

  static final Map<Trigger, String> TRIGGERS =
      Map.of(
          Trigger.EVENT, "on",
          Trigger.WHEN, "when",
          Trigger.POLLED, "poll",
          Trigger.AFTER, "after",
          Trigger.DONE, "done",
          Trigger.ERROR, "error");

  static final Map<Hook, String> HOOKS =
      Map.of(
          Hook.ENTER, "enter",
          Hook.EXIT, "exit",
          Hook.UPDATE, "update",
          Hook.FIXED_UPDATE, "fixed-update",
          Hook.LATE_UPDATE, "late-update");

  static final Map<Form, String> FORMS =
      Map.of(
          Form.GROUP, "group",
          Form.EXACT, "exact",
          Form.OPEN_CLASS, "open-class",
          Form.OPEN_INTERFACE, "open-interface");

  /** The owner of a method of the context. No class can have this name. */
  static final String CONTEXT = "@context";

  /** What a method raises if it takes a {@code Step} and has no {@code @Raises}. */
  static final String ANY_EVENT = "*";

  private LockWords() {}

  static <T> String word(Map<T, String> words, T constant) {
    return Objects.requireNonNull(words.get(constant));
  }
}
