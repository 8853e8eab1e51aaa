package dev.detent.processor.release;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Misfits.Misfit;
import dev.detent.processor.rules.PossibleEntries;
import dev.detent.processor.rules.PossibleEntries.Entry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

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
    } else if (!dataStates(upgrade.current.states()).isEmpty()) {
      misfits.findRemembered();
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
  private void findRemembered() {
    int owner = upgrade.heir(list.owner());
    Map<Integer, BitSet> leadingTo = new TreeMap<>();
    BiConsumer<Integer, Integer> leads =
        (remembered, data) ->
            leadingTo.computeIfAbsent(data, unused -> new BitSet()).or(comingBackIn(remembered));
    if (list.place() == StoredList.Place.HISTORY) {
      followHistory(owner, leads);
    } else {
      followPops(owner, leads);
    }
    leadingTo.forEach(
        (data, remembered) -> {
          State state = upgrade.current.node(data);
          if (!remembered.isEmpty() && !upgrade.isMigrated(state.id())) {
            found.add(new Misfit(StatePattern.havingAny(remembered), lacking(state)));
          }
        });
  }

  /** Reports each state that the history may remember, with each data state that it leads into. */
  private void followHistory(int history, BiConsumer<Integer, Integer> leads) {
    Tree tree = upgrade.current.tree();
    PossibleEntries entries = PossibleEntries.afterRestore(upgrade.current);
    for (Transition transition : upgrade.current.transitions()) {
      for (Entry entry : transition.pop() ? List.<Entry>of() : entries.of(transition)) {
        int remembered = entry.remembered();
        for (int data :
            entry.recalled() == history ? lacked(transition, entry) : List.<Integer>of()) {
          // A data state in another region is the doing of another history.
          if (tree.contains(data, remembered) || tree.contains(remembered, data)) {
            leads.accept(remembered, data);
          }
        }
      }
    }
  }

  /** The same for the leaves that a stack entry may hold. */
  private void followPops(int owner, BiConsumer<Integer, Integer> leads) {
    Tree tree = upgrade.current.tree();
    PossibleEntries entries = new PossibleEntries(upgrade.current);
    for (Transition pop : upgrade.current.transitions()) {
      if (pop.pop() && tree.popSees(pop.source(), owner)) {
        for (int leaf = owner + 1; leaf <= tree.last(owner); leaf++) {
          for (Entry entry :
              tree.isLeaf(leaf) ? entries.ofPop(pop, owner, leaf) : List.<Entry>of()) {
            for (int data : lacked(pop, entry)) {
              leads.accept(leaf, data);
            }
          }
        }
      }
    }
  }

  /** The data states that a step enters, other than one that its method returns. */
  private List<Integer> lacked(Transition transition, Entry entry) {
    int returned = transition.returnsTarget() ? transition.targets().get(0) : -1;
    return entry.states().stream()
        .filter(state -> upgrade.current.node(state).data() && state != returned)
        .toList();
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
