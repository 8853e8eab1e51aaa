package dev.detent.processor.release;

import dev.detent.processor.model.Call;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Transition.Timer;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.release.Evidence.Grade;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Resting;
import dev.detent.runtime.internal.TimerMatching;
import dev.detent.runtime.internal.TimerMatching.Description;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Finds running timers that {@code restore} would refuse. The runtime's own rule pairs them up. */
final class TimerChecks {
  /** With more timers than this in one state, a search is cheaper than trying each mixture. */
  private static final int MOST_MIXED = 8;

  private final Upgrade upgrade;
  private final Map<Integer, Integer> currentIds = new HashMap<>();

  /** The released timers, by the heir of their state. */
  private final Map<Integer, List<Transition>> byHeir = new HashMap<>();

  TimerChecks(Upgrade upgrade) {
    this.upgrade = upgrade;
    for (State state : upgrade.current.states()) {
      state.formerIds().forEach(id -> currentIds.put(id, state.id()));
    }
    for (Transition timer : upgrade.released.timers()) {
      byHeir.computeIfAbsent(upgrade.heir(timer.source()), unused -> new ArrayList<>()).add(timer);
    }
  }

  void check(Findings findings) {
    StoredList active = StoredList.active(upgrade);
    for (Transition timer : upgrade.released.timers()) {
      int state = timer.source();
      if (upgrade.isNodeMigrated(state)) {
        continue;
      }
      if (upgrade.heir(state) == Upgrade.GONE) {
        report(timer, new BitSet(), situation -> true, Harm.gone(upgrade, state), findings);
        continue;
      }
      StatePattern inactive = upgrade.leftBehind(state);
      if (inactive.example(upgrade.released.tree(), active).isPresent()) {
        report(
            timer,
            inactive.states(),
            situation -> active.in(situation).anyMatch(inactive::matches),
            refused(
                timer,
                "%s would not be active, as a state has moved out of it",
                "Move that state back"),
            findings);
      }
      checkRecognition(timer, findings);
    }
  }

  private void checkRecognition(Transition timer, Findings findings) {
    List<Transition> others = new ArrayList<>(companions(timer));
    others.remove(timer);
    if (isUnchanged(timer) || (others.size() <= MOST_MIXED && !mayBeLost(timer, others))) {
      return;
    }
    BitSet about = new BitSet();
    others.forEach(other -> about.set(other.source()));
    Harm harm =
        refused(
            timer,
            "no single @After of %s matches \"" + describe(timer).replace("%", "%%") + "\"",
            remedy(timer));
    Evidence evidence =
        search(
            timer, about, situation -> isLost(timer, situation.active(), situation.spentTimers()));
    // resumeIn starts every timer, so it gives no other mixture of spent and running ones.
    BitSet resumed = StoredList.bits(upgrade.released.tree().outwards(timer.source()));
    BitSet together = (BitSet) about.clone();
    together.or(resumed);
    if (evidence.grade() != Grade.OUT_OF_REACH
        || isLost(timer, resumed, Set.of())
        || isLost(timer, together, Set.of())) {
      findings.add(stored(timer), harm, evidence);
    }
  }

  /** The timers that a snapshot can hold beside this one and that would be in the same state. */
  private List<Transition> companions(Transition timer) {
    Tree tree = upgrade.released.tree();
    return byHeir.getOrDefault(upgrade.heir(timer.source()), List.of()).stream()
        .filter(other -> tree.canCoexist(other.source(), timer.source()))
        .toList();
  }

  private boolean isUnchanged(Transition timer) {
    int heir = upgrade.heir(timer.source());
    return declaredDescriptions(heir).equals(storedDescriptions(companions(timer), Set.of()));
  }

  /** Tries each mixture of the other timers being running, spent or absent with their state. */
  private boolean mayBeLost(Transition timer, List<Transition> others) {
    for (int mixture = 0; mixture < Math.pow(3, others.size()); mixture++) {
      BitSet active = StoredList.bits(upgrade.released.tree().outwards(timer.source()));
      Set<Integer> spent = new HashSet<>();
      int digits = mixture;
      for (Transition other : others) {
        if (digits % 3 > 0) {
          active.set(other.source());
        }
        if (digits % 3 == 2) {
          spent.add(other.index());
        }
        digits /= 3;
      }
      if (isLost(timer, active, spent)) {
        return true;
      }
    }
    return false;
  }

  private boolean isLost(Transition timer, BitSet active, Set<Integer> spent) {
    return !takeOver(upgrade.heir(timer.source()), active, spent).containsKey(timer.index());
  }

  /** For each stored timer that a current state takes over, the timer of its own that does. */
  Map<Integer, Transition> takeOver(int currentState, BitSet active, Set<Integer> spent) {
    List<Transition> stored =
        byHeir.getOrDefault(currentState, List.of()).stream()
            .filter(timer -> active.get(timer.source()))
            .toList();
    Map<Integer, Transition> heirs = new HashMap<>();
    if (!stored.isEmpty()) {
      List<Transition> declared = upgrade.current.node(currentState).transitions(Trigger.AFTER);
      int[] matches =
          TimerMatching.match(
              storedDescriptions(stored, spent), declaredDescriptions(currentState), currentIds);
      for (int i = 0; i < matches.length; i++) {
        if (matches[i] != TimerMatching.NEW) {
          heirs.put(stored.get(matches[i]).index(), declared.get(i));
        }
      }
    }
    return heirs;
  }

  private List<Description> storedDescriptions(List<Transition> timers, Set<Integer> spent) {
    return timers.stream()
        .map(
            it ->
                description(
                    upgrade.released, it, upgrade.heir(it.source()), spent.contains(it.index())))
        .toList();
  }

  private List<Description> declaredDescriptions(int state) {
    return upgrade.current.node(state).transitions(Trigger.AFTER).stream()
        .map(timer -> description(upgrade.current, timer, state, false))
        .toList();
  }

  private Description description(
      ResolvedChart chart, Transition transition, int currentState, boolean spent) {
    Timer timer = timing(transition);
    Call delay = timer.delay();
    return new Description(
        upgrade.current.node(currentState).id(),
        TimerMatching.delay(timer.nanos(), delay == null ? null : delay.name()),
        TimerMatching.effect(
            transition.in().stream().map(state -> chart.node(state).id()).toList(),
            transition.guard() == null ? null : transition.guard().text(),
            transition.actions().stream().map(Call::name).toList(),
            transition.declaredTargets().stream().map(state -> chart.node(state).id()).toList(),
            transition.pop(),
            timer.id().isEmpty() ? null : timer.id()),
        spent);
  }

  private void report(
      Transition timer, BitSet about, Predicate<Resting> test, Harm harm, Findings findings) {
    if (!findings.isProved(harm)) {
      findings.add(stored(timer), harm, search(timer, about, test));
    }
  }

  /** Looks for a situation that passes a test while the timer runs. */
  private Evidence search(Transition timer, BitSet tested, Predicate<Resting> test) {
    BitSet about = (BitSet) tested.clone();
    about.set(timer.source());
    return Evidence.of(
        upgrade.storage.find(
            about,
            situation ->
                !situation.finished()
                    && situation.active().get(timer.source())
                    && !situation.spentTimers().contains(timer.index())
                    && test.test(situation)));
  }

  private String stored(Transition timer) {
    return "a machine with a running timer of " + upgrade.releasedName(timer.source());
  }

  /** The reason has a place for the name of the current state. */
  private Harm refused(Transition timer, String reason, String remedy) {
    int heir = upgrade.heir(timer.source());
    return Harm.refused(
        upgrade.current.node(heir).origin(),
        reason.formatted(upgrade.currentName(heir)),
        remedy,
        upgrade.released.node(timer.source()).id());
  }

  private String describe(Transition timer) {
    ResolvedChart chart = upgrade.released;
    String destination = timer.destination(chart::nameOf);
    return timer.label(chart::nameOf) + (destination.isEmpty() ? "" : " -> " + destination);
  }

  private String remedy(Transition timer) {
    String id = timing(timer).id();
    if (!id.isEmpty()) {
      return "Keep an @After with id = \"" + Text.escape(id) + "\"";
    }
    boolean hasIds =
        upgrade.current.node(upgrade.heir(timer.source())).transitions(Trigger.AFTER).stream()
            .anyMatch(declared -> !timing(declared).id().isEmpty());
    return hasIds
        ? "Keep the timer, with both its delay and its effect unchanged if it gains an id"
        : "Keep the timer, with its delay or its effect unchanged and shared with no other";
  }

  static Timer timing(Transition timer) {
    return Objects.requireNonNull(timer.timer());
  }
}
