package dev.detent.processor.release;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Misfits.Misfit;
import dev.detent.processor.release.StoredList.Place;
import dev.detent.processor.report.Text;
import dev.detent.processor.rules.Domain;
import dev.detent.processor.rules.ExitSets;
import dev.detent.processor.verify.Resting;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds active states, histories and stack entries that {@code restore} would refuse. */
final class StateChecks {
  private final Upgrade upgrade;
  private final Findings findings;
  private final Tree tree;
  private final StoredList active;

  private StateChecks(Upgrade upgrade, Findings findings) {
    this.upgrade = upgrade;
    this.findings = findings;
    tree = upgrade.released.tree();
    active = StoredList.active(upgrade);
  }

  static void check(Upgrade upgrade, Findings findings) {
    StateChecks checks = new StateChecks(upgrade, findings);
    checks.checkContent(checks.active);
    upgrade.released.histories().forEach(checks::checkHistory);
    checks.stackOwners().stream().forEach(checks::checkStack);
  }

  private void checkHistory(State history) {
    StoredList list = StoredList.history(upgrade, history.index());
    if (upgrade.isNodeMigrated(history.index())) {
      return;
    }
    if (upgrade.heir(history.index()) != Upgrade.GONE) {
      checkContent(list);
      return;
    }
    checkPresence(
        list,
        "a machine whose history " + upgrade.releasedName(history.index()) + " remembers a state",
        new BitSet(),
        situation -> true,
        Harm.refused(
            upgrade.current.node(upgrade.nearestHeir(history.index())).origin(),
            "no history has the id " + history.id() + " now",
            "Keep a @History with that id",
            history.id()));
  }

  /** The states that stay active in some push, and perhaps others. */
  private BitSet stackOwners() {
    BitSet owners = new BitSet();
    for (Transition transition : upgrade.released.transitions()) {
      Domain domain = transition.push() ? ExitSets.fixedDomain(tree, transition) : null;
      if (domain != null) {
        owners.set(domain.container());
      } else if (transition.push()) {
        tree.outwards(transition.source()).stream()
            .filter(state -> !tree.isLeaf(state))
            .forEach(owners::set);
      }
    }
    return owners;
  }

  private void checkStack(int owner) {
    StoredList list = StoredList.stack(upgrade, owner);
    String stored = "a machine with a stack entry that belongs to " + upgrade.releasedName(owner);
    int heir = upgrade.heir(owner);
    if (heir != Upgrade.GONE) {
      checkContent(list);
    }
    if (upgrade.isNodeMigrated(owner)) {
      return;
    }
    if (heir == Upgrade.GONE) {
      checkPresence(list, stored, new BitSet(), situation -> true, Harm.gone(upgrade, owner));
      return;
    }
    StatePattern inactive = upgrade.leftBehind(owner);
    if (inactive.example(tree, active).isPresent()) {
      checkPresence(
          list,
          stored,
          inactive.states(),
          situation -> active.in(situation).anyMatch(inactive::matches),
          Harm.refused(
              upgrade.current.node(heir).origin(),
              upgrade.currentName(heir) + " would not be active, as a state has moved out of it",
              "Move that state back",
              upgrade.released.node(owner).id()));
    }
  }

  /** Reports a harm that any such list suffers, in the situations that pass a test. */
  private void checkPresence(
      StoredList list, String stored, BitSet tested, Predicate<Resting> test, Harm harm) {
    Evidence evidence =
        list.find(
            upgrade,
            tested,
            list.candidates(),
            it -> list.in(it).findAny().isPresent() && test.test(it));
    if (evidence.grade() != Evidence.Grade.OUT_OF_REACH) {
      findings.add(stored, harm, evidence);
    }
  }

  private void checkContent(StoredList list) {
    for (Misfit misfit : Misfits.of(upgrade, list)) {
      StatePattern pattern = misfit.pattern();
      Optional<BitSet> example =
          findings.isProved(misfit.harm()) ? Optional.empty() : pattern.example(tree, list);
      if (example.isEmpty()) {
        continue;
      }
      Evidence evidence =
          list.find(
              upgrade,
              pattern.states(),
              pattern.someOf().get(0),
              it -> list.in(it).anyMatch(pattern::matches));
      // resumeIn takes any active states, but no history or stack.
      if (evidence.grade() != Evidence.Grade.OUT_OF_REACH || list.place() == Place.ACTIVE) {
        BitSet listed =
            evidence.situation().stream()
                .flatMap(list::in)
                .filter(pattern::matches)
                .findFirst()
                .orElse(example.get());
        String states = Text.list(upgrade.releasedNames(pattern.culprits(listed)), "and");
        findings.add(list.describe(upgrade, states), misfit.harm(), evidence);
      }
    }
  }
}
