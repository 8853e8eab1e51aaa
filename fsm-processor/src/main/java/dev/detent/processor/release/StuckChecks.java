package dev.detent.processor.release;

import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Evidence.Grade;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.verify.Prospects;
import dev.detent.processor.verify.Resting;
import dev.detent.processor.verify.Storage.Listing;
import dev.detent.processor.verify.Verifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Finds stored machines that were not stuck, and would be once restored. Where a chart is too large
 * to search whole, it compares one group of regions at a time.
 */
final class StuckChecks {
  private final Upgrade upgrade;
  private final Findings findings;
  private final Restorer restorer;
  private final Judge before;
  private final Judge after;

  /** The released leaves that a message has been given for. */
  private final BitSet blamed = new BitSet();

  private StuckChecks(Upgrade upgrade, Findings findings) {
    this.upgrade = upgrade;
    this.findings = findings;
    restorer = new Restorer(upgrade);
    before = Judge.of(upgrade.released, upgrade.releasedVerifier);
    after = Judge.of(upgrade.current, new Verifier(upgrade.current));
  }

  static void check(Upgrade upgrade, Findings findings) {
    // switchTo can take a machine out of anywhere.
    if (!upgrade.current.signature().switchable()
        && !LockWriter.behaveAlike(upgrade.released, upgrade.current)) {
      StuckChecks checks = new StuckChecks(upgrade, findings);
      List<BitSet> parts = checks.after.verifier().parts();
      if (parts.isEmpty()) {
        findings.leaveStuckUndecided();
      }
      parts.forEach(checks::compare);
    }
  }

  /**
   * The released situations for a part of the current chart. They cover the smallest released part
   * that holds it, so that they can be judged there too.
   */
  private Listing situationsFor(BitSet part) {
    Tree tree = upgrade.released.tree();
    BitSet leaves =
        upgrade.states(
            it ->
                tree.isLeaf(it) && upgrade.heir(it) != Upgrade.GONE && part.get(upgrade.heir(it)));
    BitSet released =
        before.verifier().parts().stream()
            .filter(it -> leaves.stream().allMatch(it::get))
            .min(Comparator.comparingInt(BitSet::cardinality))
            .orElse(leaves);
    // A part lists the regions that it leaves out too, but nothing inside them.
    return upgrade.storage.list(
        upgrade.states(it -> released.get(it) && tree.isLeaf(it)),
        upgrade.current.transitions().stream().anyMatch(Transition::pop));
  }

  private void compare(BitSet part) {
    Listing listing = situationsFor(part);
    BitSet kept = listing.followed();
    boolean decided = listing.isComplete();
    List<Resting> stored = new ArrayList<>();
    List<Resting> restored = new ArrayList<>();
    for (Resting situation : listing.situations()) {
      if (leaves(situation, kept).stream().anyMatch(this::isSettled)) {
        continue;
      }
      Optional<Resting> result = restorer.restore(situation);
      if (result.isPresent()) {
        stored.add(situation);
        restored.add(result.get());
      } else {
        // What does not fit may be only the default entry of a region that was left out.
        decided &= kept.cardinality() == upgrade.released.tree().size();
      }
    }
    Tree tree = upgrade.released.tree();
    BitSet known = upgrade.states(state -> kept.get(Math.max(tree.parent(state), Tree.ROOT)));
    List<Prospects> were = before.verifier().prospects(stored, known);
    List<Prospects> are = after.verifier().prospects(restored, part);
    Map<Resting, Prospects> stranded = new LinkedHashMap<>();
    for (int i = 0; i < stored.size(); i++) {
      if (before.isStuck(were.get(i))) {
        continue;
      }
      if (after.isStuck(are.get(i))) {
        stranded.put(stored.get(i), are.get(i));
      } else {
        decided &= are.get(i).decided() && !mayFreezeWithOthers(were.get(i), are.get(i));
      }
    }
    if (!stranded.isEmpty()) {
      report(listing, stored, stranded);
    }
    if (!decided) {
      findings.leaveStuckUndecided();
    }
  }

  private boolean isSettled(int leaf) {
    return blamed.get(leaf) || upgrade.isNodeMigrated(leaf);
  }

  /**
   * Whether a group of regions would stand still where it did not. The machine is stuck if all the
   * others can too, and no search has them together.
   */
  private boolean mayFreezeWithOthers(Prospects was, Prospects is) {
    return after.neverFinishes()
        && !is.still().isEmpty()
        && !upgrade
            .states(
                it ->
                    upgrade.heir(it) != Upgrade.GONE
                        && is.still().get(upgrade.heir(it))
                        && !was.still().get(it))
            .isEmpty();
  }

  private void report(Listing listing, List<Resting> stored, Map<Resting, Prospects> stranded) {
    Evidence evidence = Evidence.of(listing.findAny(stranded.keySet()));
    if (evidence.grade() == Grade.UNDECIDED) {
      findings.leaveStuckUndecided();
    }
    if (evidence.grade() != Grade.STORABLE) {
      return;
    }
    Resting example = evidence.situation().orElseThrow();
    BitSet culprits = culprits(listing, stored, stranded.keySet());
    blamed.or(culprits);
    BitSet shown = leaves(example, listing.followed());
    BitSet others = (BitSet) culprits.clone();
    others.andNot(shown);
    int place = upgrade.heir(culprits.stream().filter(shown::get).findFirst().orElse(Tree.ROOT));
    findings.add(
        "a machine in " + Text.list(upgrade.releasedNames(shown), "and"),
        Harm.of(
            upgrade.current.node(place).origin(),
            "it would come back stuck: "
                + after.explain(Objects.requireNonNull(stranded.get(example)), upgrade)
                + (others.isEmpty()
                    ? ""
                    : ". So could one in " + Text.list(upgrade.releasedNames(others), "or")),
            "Keep a way on from there",
            culprits.stream()
                .map(leaf -> upgrade.released.node(leaf).id())
                .sorted()
                .boxed()
                .toList()),
        evidence);
  }

  /** One leaf of each stranded situation: that which is least often active in a sound one. */
  private BitSet culprits(Listing listing, List<Resting> stored, Set<Resting> stranded) {
    int[] sound = new int[upgrade.released.tree().size()];
    stored.stream()
        .filter(situation -> !stranded.contains(situation))
        .forEach(situation -> situation.active().stream().forEach(state -> sound[state]++));
    BitSet culprits = new BitSet();
    for (Resting situation : stranded) {
      BitSet leaves = leaves(situation, listing.followed());
      if (!leaves.intersects(culprits)) {
        leaves.stream()
            .boxed()
            .min(Comparator.comparingInt(leaf -> sound[leaf]))
            .ifPresent(culprits::set);
      }
    }
    return culprits;
  }

  private BitSet leaves(Resting situation, BitSet among) {
    BitSet leaves = new BitSet();
    situation.active().stream().filter(upgrade.released.tree()::isLeaf).forEach(leaves::set);
    leaves.and(among);
    return leaves;
  }

  /** Applies the definition of {@code stuck} to one chart. */
  private record Judge(ResolvedChart chart, Verifier verifier, boolean neverFinishes) {
    static Judge of(ResolvedChart chart, Verifier verifier) {
      return new Judge(chart, verifier, verifier.cannotFinish());
    }

    boolean isStuck(Prospects prospects) {
      return !chart.signature().switchable()
          && ((prospects.cannotFinish() && !neverFinishes)
              || prospects.frozen()
              || !prospects.trapped().isEmpty());
    }

    String explain(Prospects prospects, Upgrade upgrade) {
      if (!prospects.trapped().isEmpty()) {
        return upgrade.currentName(prospects.trapped().get(0))
            + " could neither complete nor be left";
      }
      return prospects.frozen()
          ? "it could never enter a state again"
          : "it could no longer finish";
    }
  }
}
