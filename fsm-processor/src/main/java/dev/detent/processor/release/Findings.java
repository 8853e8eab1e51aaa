package dev.detent.processor.release;

import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.release.Evidence.Grade;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the checks of one release found. For each harm it keeps the best evidence. */
final class Findings {
  /**
   * Something that the release can have stored, and what would become of it.
   *
   * @param stored such as {@code a machine in Packing (id 7)}
   */
  record Finding(String stored, Harm harm, Evidence evidence) {
    boolean isError() {
      return evidence.grade() == Grade.STORABLE || evidence.grade() == Grade.UNDECIDED;
    }
  }

  /**
   * A name that has left its id.
   *
   * @param namesake the state that has the name now
   * @param heir the state that has the id now
   * @param origin where to mend it
   * @param ids what {@code @Migrated} has to list
   */
  record Move(int id, State namesake, State heir, Origin origin, List<Integer> ids) {}

  private final Map<Harm, Finding> byHarm = new LinkedHashMap<>();
  private final List<Move> moves = new ArrayList<>();
  private boolean stuckUndecided;

  void add(String stored, Harm harm, Evidence evidence) {
    byHarm.merge(
        harm,
        new Finding(stored, harm, evidence),
        (first, next) ->
            next.evidence().grade().compareTo(first.evidence().grade()) < 0 ? next : first);
  }

  void add(Move move) {
    moves.add(move);
  }

  void remove(Finding finding) {
    byHarm.remove(finding.harm());
  }

  void remove(Move move) {
    moves.remove(move);
  }

  void leaveStuckUndecided() {
    stuckUndecided = true;
  }

  /** Whether a stored machine might come back stuck, although no error says so. */
  boolean isStuckUndecided() {
    return stuckUndecided && !hasError();
  }

  /** Whether a further search for this harm could add nothing. */
  boolean isProved(Harm harm) {
    Finding known = byHarm.get(harm);
    return known != null && known.evidence().grade() == Grade.STORABLE;
  }

  boolean hasError() {
    return byHarm.values().stream().anyMatch(Finding::isError);
  }

  Collection<Finding> all() {
    return byHarm.values();
  }

  List<Move> moves() {
    return moves;
  }
}
