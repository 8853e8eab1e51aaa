package dev.detent.processor.release;

import dev.detent.processor.model.Origin;
import java.util.List;

/**
 * What the current chart would do to a stored machine. Equal harms have one cause, and get one
 * message.
 *
 * @param origin where to mend it
 * @param effect a clause, such as {@code restore would refuse it: ...}
 * @param remedies how to avoid it, and then the way that needs {@code @Migrated}
 * @param ids what {@code @Migrated} has to list
 */
record Harm(Origin origin, String effect, String remedies, List<Integer> ids) {
  /** A harm that can be avoided as the remedy says, or else mended by a migration. */
  static Harm of(Origin origin, String effect, String remedy, List<Integer> ids) {
    return new Harm(origin, effect, remedy + ", or write a migration", ids);
  }

  static Harm refused(Origin origin, String reason, String remedy, int id) {
    return of(origin, "restore would refuse it: " + reason, remedy, List.of(id));
  }

  /** A released state has no heir. */
  static Harm gone(Upgrade upgrade, int state) {
    int id = upgrade.released.node(state).id();
    return refused(
        upgrade.current.node(upgrade.nearestHeir(state)).origin(),
        "no state has the id " + id + " now",
        "Add " + id + " to the formerIds of the state that replaces it",
        id);
  }
}
