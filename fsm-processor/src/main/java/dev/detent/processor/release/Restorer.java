package dev.detent.processor.release;

import dev.detent.processor.model.Kind;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Misfits.Misfit;
import dev.detent.processor.verify.Resting;
import dev.detent.processor.verify.StackEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns a situation of the released chart into the one that {@code restore} makes of it. */
final class Restorer {
  private final Upgrade upgrade;
  private final Tree tree;
  private final TimerChecks timers;
  private final StoredList active;
  private final Map<Integer, StoredList> histories = new HashMap<>();
  private final Map<Integer, StoredList> stacks = new HashMap<>();
  private final Map<StoredList, List<Misfit>> misfits = new HashMap<>();

  Restorer(Upgrade upgrade) {
    this.upgrade = upgrade.withMigrated(Set.of());
    tree = upgrade.current.tree();
    timers = new TimerChecks(upgrade);
    active = StoredList.active(upgrade);
  }

  /** Empty if its states do not fit, so that only a migration could say what becomes of it. */
  Optional<Resting> restore(Resting stored) {
    if (!fits(active, stored)) {
      return Optional.empty();
    }
    BitSet states = new BitSet();
    active
        .in(stored)
        .flatMapToInt(BitSet::stream)
        .forEach(leaf -> tree.outwards(upgrade.heir(leaf)).forEach(states::set));

    Map<Integer, List<Integer>> records = new HashMap<>();
    for (Map.Entry<Integer, List<Integer>> record : stored.history().entrySet()) {
      int history = record.getKey();
      if (!fits(
          histories.computeIfAbsent(history, it -> StoredList.history(upgrade, it)), stored)) {
        return Optional.empty();
      }
      records.put(upgrade.heir(history), remembered(upgrade.heir(history), record.getValue()));
    }

    List<StackEntry> stack = new ArrayList<>();
    for (StackEntry entry : stored.stack()) {
      int owner = entry.owner();
      if (!fits(stacks.computeIfAbsent(owner, it -> StoredList.stack(upgrade, it)), stored)
          || !states.get(upgrade.heir(owner))) {
        return Optional.empty();
      }
      stack.add(new StackEntry(upgrade.heir(owner), leaves(entry.leaves())));
    }
    return Optional.of(
        new Resting(states, records, stack, spentTimers(states, stored), stored.finished()));
  }

  private boolean fits(StoredList list, Resting stored) {
    return upgrade.heir(list.owner()) != Upgrade.GONE
        && misfits.computeIfAbsent(list, it -> Misfits.of(upgrade, it)).stream()
            .noneMatch(misfit -> list.in(stored).anyMatch(misfit.pattern()::matches));
  }

  private List<Integer> remembered(int history, List<Integer> stored) {
    int parent = tree.parent(history);
    if (tree.kind(history) == Kind.DEEP_HISTORY) {
      return leaves(stored);
    }
    return tree.isParallel(parent)
        ? tree.children(parent)
        : List.of(tree.childToward(parent, upgrade.heir(stored.get(0))));
  }

  private List<Integer> leaves(List<Integer> stored) {
    return stored.stream().map(upgrade::heir).filter(tree::isLeaf).distinct().sorted().toList();
  }

  private Set<Integer> spentTimers(BitSet states, Resting stored) {
    Set<Integer> spent = new HashSet<>();
    for (int state : stored.spentTimers().isEmpty() ? new int[0] : states.stream().toArray()) {
      Map<Integer, Transition> heirs =
          timers.takeOver(state, stored.active(), stored.spentTimers());
      heirs.forEach(
          (timer, heir) -> {
            if (stored.spentTimers().contains(timer) && !TimerChecks.timing(heir).repeat()) {
              spent.add(heir.index());
            }
          });
    }
    return spent;
  }
}
