package dev.detent.processor.release;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Misfits.Misfit;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The ways in which a snapshot's data can fail to fit the current chart. It needs exactly one
 * object for each active data state, and no history or stack entry may lead back into one. What is
 * in those objects is left to the codec.
 */
final class DataMisfits {
  private final Upgrade upgrade;
  private final StoredList list;
  private final List<Misfit> found = new ArrayList<>();

  private DataMisfits(Upgrade upgrade, StoredList list) {
    this.upgrade = upgrade;
    this.list = list;
  }

  static List<Misfit> of(Upgrade upgrade, StoredList list) {
    DataMisfits misfits = new DataMisfits(upgrade, list);
    if (list.place() == StoredList.Place.ACTIVE) {
      dataStates(upgrade.released.states()).forEach(misfits::findUnwanted);
      dataStates(upgrade.current.states()).forEach(misfits::findLacking);
    } else {
      dataStates(upgrade.current.states()).forEach(misfits::findRemembered);
    }
    return misfits.found;
  }

  private static List<Integer> dataStates(List<State> states) {
    return states.stream().filter(State::data).map(State::index).toList();
  }

  /** The object of a released state may have no place now. */
  private void findUnwanted(int released) {
    if (upgrade.isNodeMigrated(released)) {
      return;
    }
    StatePattern active = StatePattern.havingAny(upgrade.leavesOf(released));
    int heir = upgrade.heir(released);
    if (heir == Upgrade.GONE) {
      found.add(new Misfit(active, Harm.gone(upgrade, released)));
    } else if (!upgrade.current.node(heir).data()) {
      refuse(active, released, "carries no data now", "Keep data = true");
    } else {
      refuse(
          upgrade.leftBehind(released),
          released,
          "would not be active, as a state has moved out of it",
          "Move that state back");
      findRivals(released);
    }
  }

  /** Two states that were active together, each with its object, may have been merged. */
  private void findRivals(int released) {
    Tree tree = upgrade.released.tree();
    for (int other : formerOwners(upgrade.heir(released))) {
      if (other < released && tree.canCoexist(other, released) && !upgrade.isNodeMigrated(other)) {
        refuse(
            new StatePattern(
                List.of(upgrade.leavesOf(other), upgrade.leavesOf(released)), new BitSet()),
            released,
            "would get the data of both %s and %s"
                .formatted(upgrade.releasedName(other), upgrade.releasedName(released)),
            "Keep the two apart");
      }
    }
  }

  /** A current data state may be active in a machine that stored no object for it. */
  private void findLacking(int current) {
    State state = upgrade.current.node(current);
    BitSet inside = comingBackIn(current);
    formerOwners(current).forEach(owner -> inside.andNot(upgrade.leavesOf(owner)));
    if (inside.isEmpty() || upgrade.isMigrated(state.id())) {
      return;
    }
    StatePattern pattern = StatePattern.havingAny(inside);
    for (int owner : formerOwners(current)) {
      pattern = pattern.without(upgrade.leavesOf(owner));
    }
    found.add(new Misfit(pattern, lacking(state)));
  }

  /** A history or a stack entry may lead back into a current data state, whose object is gone. */
  private void findRemembered(int current) {
    State state = upgrade.current.node(current);
    BitSet inside = comingBackIn(current);
    int owner = upgrade.heir(list.owner());
    boolean leadsThere =
        list.place() == StoredList.Place.HISTORY
            ? recalls(owner, current)
            : popsInto(owner, current);
    if (leadsThere && !inside.isEmpty() && !upgrade.isMigrated(state.id())) {
      found.add(new Misfit(StatePattern.havingAny(inside), lacking(state)));
    }
  }

  /** From inside its parent, the way to a history may stay within the data state. */
  private boolean recalls(int history, int state) {
    Tree tree = upgrade.current.tree();
    int parent = tree.parent(history);
    return (tree.kind(history) == Kind.DEEP_HISTORY
            ? tree.isBelow(state, parent)
            : tree.parent(state) == parent)
        && upgrade.current.transitions().stream()
            .anyMatch(it -> it.targets().contains(history) && !tree.isBelow(it.source(), parent));
  }

  private boolean popsInto(int owner, int state) {
    Tree tree = upgrade.current.tree();
    return tree.isBelow(state, owner)
        && upgrade.current.transitions().stream()
            .anyMatch(
                it ->
                    it.pop()
                        && tree.contains(owner, it.source())
                        && !tree.contains(state, it.source()));
  }

  /** One harm for an active state and a remembered one, because they have one cause. */
  private Harm lacking(State state) {
    return Harm.refused(
        state.origin().at("data"),
        upgrade.currentName(state.index()) + " carries data, and the snapshot has none for it",
        "Put the data on a state with a new id",
        state.id());
  }

  /** The states of the list that come back in a current state, but for those that are migrated. */
  private BitSet comingBackIn(int current) {
    return upgrade.states(
        it ->
            list.candidates().get(it)
                && upgrade.comesBackIn(it, current)
                && !upgrade.isNodeMigrated(it));
  }

  /** The released states whose objects go to a current state. */
  private List<Integer> formerOwners(int current) {
    return dataStates(upgrade.released.states()).stream()
        .filter(released -> upgrade.heir(released) == current)
        .toList();
  }

  /** The reason goes on from the name of the released state's heir. */
  private void refuse(StatePattern pattern, int released, String reason, String remedy) {
    int heir = upgrade.heir(released);
    found.add(
        new Misfit(
            pattern,
            Harm.refused(
                upgrade.current.node(heir).origin(),
                upgrade.currentName(heir) + " " + reason,
                remedy,
                upgrade.released.node(released).id())));
  }
}
