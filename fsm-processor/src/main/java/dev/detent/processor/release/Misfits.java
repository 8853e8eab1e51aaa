package dev.detent.processor.release;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Origin;
import dev.detent.processor.model.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The ways in which a stored list of states can fail to fit the current chart. They mirror what
 * {@code restore} tests, but as patterns that each name only the states at fault, so that a search
 * for one can leave the other regions out.
 */
final class Misfits {
  /** Lists that match the pattern are refused, for the reason in the harm. */
  record Misfit(StatePattern pattern, Harm harm) {}

  private final Upgrade upgrade;
  private final StoredList list;
  private final Tree tree;
  private final int top;
  private final List<Misfit> found = new ArrayList<>();

  /** For each current state, the candidates that come back strictly inside it. */
  private final List<BitSet> inside = new ArrayList<>();

  /** For each current state, the candidates that come back in it or inside it. */
  private final List<BitSet> within = new ArrayList<>();

  private Misfits(Upgrade upgrade, StoredList list, int top) {
    this.upgrade = upgrade;
    this.list = list;
    this.top = top;
    tree = upgrade.current.tree();
    for (int state = 0; state < tree.size(); state++) {
      inside.add(new BitSet());
      within.add(new BitSet());
    }
  }

  /** The misfits of a list whose owner has an heir. Those that are migrated are left out. */
  static List<Misfit> of(Upgrade upgrade, StoredList list) {
    Tree tree = upgrade.current.tree();
    int owner = upgrade.heir(list.owner());
    Misfits misfits =
        new Misfits(upgrade, list, tree.isHistory(owner) ? tree.parent(owner) : owner);
    list.candidates().stream().forEach(misfits::place);
    if (tree.kind(owner) == Kind.SHALLOW_HISTORY) {
      misfits.findRivals(misfits.top);
    } else {
      misfits.findGaps();
    }
    misfits.found.addAll(DataMisfits.of(upgrade, list));
    return misfits.found;
  }

  private void place(int state) {
    int heir = upgrade.heir(state);
    if (heir != Upgrade.GONE && tree.isBelow(heir, top)) {
      within.get(heir).set(state);
      for (int outer : tree.outwards(tree.parent(heir))) {
        inside.get(outer).set(state);
        within.get(outer).set(state);
      }
    } else if (heir == Upgrade.GONE) {
      addFor(state, StatePattern.having(state), Harm.gone(upgrade, state));
    } else if (!upgrade.isNodeMigrated(list.owner())) {
      addFor(
          state,
          StatePattern.having(state),
          Harm.refused(
              origin(heir),
              upgrade.currentName(heir) + " is not inside " + upgrade.currentName(top) + " now",
              "Move it back",
              upgrade.released.node(state).id()));
    }
  }

  /** Finds what keeps the listed states from being the leaves of one configuration. */
  private void findGaps() {
    for (int state = top; state <= tree.last(top); state++) {
      if (tree.isLeaf(state)) {
        continue;
      }
      findFormerLeaves(state);
      findRivals(state);
      if (tree.isParallel(state) && !(state == top && list.mayOmitRegions())) {
        tree.children(state).forEach(this::findMissing);
      }
    }
  }

  private void findFormerLeaves(int composite) {
    for (int state : minus(within.get(composite), inside.get(composite)).stream().toArray()) {
      int id = upgrade.released.node(state).id();
      boolean wasLeaf = upgrade.released.tree().isLeaf(state);
      if (wasLeaf || !upgrade.isNodeMigrated(list.owner())) {
        addFor(
            state,
            StatePattern.having(state).without(inside.get(composite)),
            Harm.refused(
                origin(composite),
                upgrade.currentName(composite)
                    + " has child states, and the snapshot does not say which is active",
                wasLeaf
                    ? "Move the id %s to the formerIds of one of its leaves".formatted(id)
                    : "Keep the history shallow, and add a deep one with a new id",
                id));
      }
    }
  }

  /** Two states that were active side by side may now exclude each other. */
  private void findRivals(int parent) {
    int id = upgrade.current.node(parent).id();
    if (tree.isParallel(parent)
        || upgrade.released.tree().width(list.top()) == 1
        || upgrade.isMigrated(id)) {
      return;
    }
    Harm harm =
        Harm.refused(
            origin(parent),
            "only one child of " + upgrade.currentName(parent) + " can be active now",
            "Keep them in different regions of a parallel state",
            id);
    BitSet later = unmigrated(inside.get(parent));
    for (int child : tree.children(parent)) {
      BitSet own = unmigrated(within.get(child));
      later = minus(later, own);
      if (!own.isEmpty() && !later.isEmpty()) {
        found.add(new Misfit(new StatePattern(List.of(own, later), new BitSet()), harm));
      }
    }
  }

  private void findMissing(int region) {
    int parallel = tree.parent(region);
    int id = upgrade.current.node(region).id();
    BitSet beside = unmigrated(minus(inside.get(parallel), within.get(region)));
    if (beside.isEmpty()
        || upgrade.isMigrated(id)
        || upgrade.isMigrated(upgrade.current.node(parallel).id())) {
      return;
    }
    // A state that was removed from this region is reported as such, and not as a gap too.
    BitSet removed =
        upgrade.states(
            state ->
                list.candidates().get(state) && tree.contains(region, upgrade.nearestHeir(state)));
    found.add(
        new Misfit(
            new StatePattern(List.of(beside), within.get(region)).without(removed),
            Harm.refused(
                origin(region),
                "the snapshot has no state for the region %s of %s"
                    .formatted(upgrade.currentName(region), upgrade.currentName(parallel)),
                "Remove the region",
                id)));
  }

  private void addFor(int state, StatePattern pattern, Harm harm) {
    if (!upgrade.isNodeMigrated(state)) {
      found.add(new Misfit(pattern, harm));
    }
  }

  private BitSet unmigrated(BitSet states) {
    BitSet left = new BitSet();
    states.stream().filter(state -> !upgrade.isNodeMigrated(state)).forEach(left::set);
    return left;
  }

  private Origin origin(int currentState) {
    return upgrade.current.node(currentState).origin();
  }

  private static BitSet minus(BitSet states, BitSet others) {
    BitSet rest = (BitSet) states.clone();
    rest.andNot(others);
    return rest;
  }
}
