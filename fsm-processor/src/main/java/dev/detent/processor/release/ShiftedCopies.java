package dev.detent.processor.release;

import dev.detent.processor.model.Inclusion;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Findings.Finding;
import dev.detent.processor.release.Findings.Move;
import dev.detent.processor.report.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A new {@code idOffset} changes every id in a copy of a subchart. This turns all that was found
 * about those ids into one finding, which points at the offset.
 */
final class ShiftedCopies {
  /** A copy whose offset has changed, with the ids that the release gave its states. */
  private record Shift(Origin origin, String remedy, List<Integer> ids) {}

  private final Map<Integer, Shift> byReleasedId = new HashMap<>();

  private ShiftedCopies(Upgrade upgrade) {
    // Chart order, so that an outer copy takes the blame for those inside it.
    for (State state : upgrade.released.states()) {
      int heir = upgrade.heir(state.index());
      Inclusion before = upgrade.released.inclusion(state.index());
      Inclusion now = heir == Upgrade.GONE ? null : upgrade.current.inclusion(heir);
      if (before != null
          && now != null
          && before.idOffset() != now.idOffset()
          && !byReleasedId.containsKey(state.id())) {
        Shift shift = shift(upgrade, state.index(), before, now);
        shift.ids().forEach(id -> byReleasedId.put(id, shift));
      }
    }
  }

  private static Shift shift(Upgrade upgrade, int includer, Inclusion before, Inclusion now) {
    Tree tree = upgrade.released.tree();
    Inclusion outer = upgrade.released.inclusion(tree.includerOf(includer));
    return new Shift(
        now.origin().at("idOffset"),
        "%s its idOffset of %s back"
            .formatted(
                upgrade.current.nameOf(upgrade.heir(includer)),
                before.idOffset() - (outer == null ? 0 : outer.idOffset())),
        upgrade.released.nodes().stream()
            .filter(node -> node.index() != Tree.ROOT)
            .filter(node -> tree.contains(includer, tree.parent(node.index())))
            .map(State::id)
            .sorted()
            .toList());
  }

  static void merge(Upgrade upgrade, Findings findings) {
    ShiftedCopies copies = new ShiftedCopies(upgrade);
    copies.mergeMoves(findings, copies.mergeHarms(findings));
  }

  /** Returns the copies that have a finding. Two that swapped their offsets share one. */
  private Set<Shift> mergeHarms(Findings findings) {
    Map<List<Shift>, List<Finding>> groups = new LinkedHashMap<>();
    for (Finding finding : List.copyOf(findings.all())) {
      List<Integer> ids = finding.harm().ids();
      if (!ids.isEmpty() && byReleasedId.keySet().containsAll(ids)) {
        List<Shift> shifts = ids.stream().map(byReleasedId::get).distinct().toList();
        groups.computeIfAbsent(shifts, unused -> new ArrayList<>()).add(finding);
        findings.remove(finding);
      }
    }
    Set<Shift> reported = new HashSet<>();
    groups.forEach(
        (shifts, group) -> {
          Finding surest =
              group.stream().min(Comparator.comparing(it -> it.evidence().grade())).orElseThrow();
          findings.add(
              surest.stored(),
              Harm.of(
                  shifts.get(0).origin(),
                  surest.harm().effect(),
                  "Give " + Text.list(shifts.stream().map(Shift::remedy).toList(), "and"),
                  shifts.stream().flatMap(it -> it.ids().stream()).sorted().toList()),
              surest.evidence());
          reported.addAll(shifts);
        });
    return reported;
  }

  private void mergeMoves(Findings findings, Set<Shift> reported) {
    for (Move move : List.copyOf(findings.moves())) {
      Shift shift = byReleasedId.get(move.id());
      if (shift != null) {
        findings.remove(move);
        if (reported.add(shift)) {
          findings.add(
              new Move(move.id(), move.namesake(), move.heir(), shift.origin(), shift.ids()));
        }
      }
    }
  }
}
