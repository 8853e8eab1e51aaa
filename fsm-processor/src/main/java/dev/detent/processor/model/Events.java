package dev.detent.processor.model;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The events that a machine declares or names.
 *
 * @param all the {@code events} type; null if there is none
 * @param kinds those that can have instances of their own: constants in the order of their enum,
 *     types by name
 * @param members the kinds that make up a closed set, with their declarations
 * @param hidden the kinds that generated code cannot name
 */
public record Events(
    @Nullable EventKind all,
    boolean isEnum,
    List<EventKind> kinds,
    Map<EventKind, Origin> members,
    Set<EventKind> hidden) {

  /** Where a kind is declared, if it is a member of a closed set. */
  public @Nullable Origin memberOrigin(EventKind kind) {
    return members.get(kind);
  }

  public boolean isHidden(EventKind kind) {
    return hidden.contains(kind);
  }
}
