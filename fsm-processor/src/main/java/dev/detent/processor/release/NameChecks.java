package dev.detent.processor.release;

import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.release.Evidence.Grade;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds names that have changed ids. Snapshots hold ids, so {@code restore} would notice nothing,
 * and a machine stored as rejected could come back as approved.
 */
final class NameChecks {
  private final Upgrade upgrade;
  private final Findings findings;
  private final Map<String, Integer> releasedByName;
  private final Map<String, Integer> currentByName;

  private NameChecks(Upgrade upgrade, Findings findings) {
    this.upgrade = upgrade;
    this.findings = findings;
    releasedByName = byName(upgrade.released);
    currentByName = byName(upgrade.current);
  }

  /** Returns the released nodes that have swapped their names. */
  static BitSet check(Upgrade upgrade, Findings findings) {
    NameChecks checks = new NameChecks(upgrade, findings);
    BitSet swapped = new BitSet();
    for (int node = Tree.ROOT + 1; node < upgrade.released.nodes().size(); node++) {
      if (!swapped.get(node) && checks.hasMoved(node)) {
        List<Integer> ring = checks.ring(node);
        if (!ring.isEmpty() && checks.reportSwap(ring)) {
          ring.forEach(swapped::set);
        } else {
          checks.reportMove(node);
        }
      }
    }
    return swapped;
  }

  /**
   * Whether a node's name and its id both live on, but apart. A leaf that was split and handed its
   * id down to a child has not moved: its machines come back inside it.
   */
  private boolean hasMoved(int node) {
    int heir = upgrade.heir(node);
    return heir != Upgrade.GONE
        && !upgrade.comesBackIn(
            node, currentByName.getOrDefault(name(upgrade.released, node), heir))
        && !name(upgrade.released, node).equals(name(upgrade.current, heir));
  }

  /** The nodes of which each comes back under the next one's name; empty if there is no ring. */
  private List<Integer> ring(int first) {
    List<Integer> ring = new ArrayList<>();
    Integer node = first;
    while (node != null && !ring.contains(node) && upgrade.heir(node) != Upgrade.GONE) {
      ring.add(node);
      node = releasedByName.get(name(upgrade.current, upgrade.heir(node)));
    }
    return node != null && node == first ? ring : List.of();
  }

  /** Returns false if the release could store none of them. */
  private boolean reportSwap(List<Integer> ring) {
    List<Integer> open = ring.stream().filter(node -> !upgrade.isNodeMigrated(node)).toList();
    for (int node : open) {
      Evidence evidence = findStored(node);
      if (evidence.grade() != Grade.OUT_OF_REACH) {
        List<String> names = ring.stream().map(upgrade.released::nameOf).toList();
        List<Integer> ids = open.stream().map(it -> upgrade.released.node(it).id()).toList();
        State heir = upgrade.current.node(upgrade.heir(node));
        findings.add(
            (upgrade.released.tree().isHistory(node) ? "the history " : "a machine in ")
                + upgrade.releasedName(node),
            Harm.of(
                heir.origin().at("id"),
                "it would come back as %s, because %s have swapped ids"
                    .formatted(upgrade.current.nameOf(heir.index()), Text.list(names, "and")),
                "Give each its old id back",
                ids.stream().sorted().toList()),
            evidence);
        return true;
      }
    }
    return open.isEmpty();
  }

  private Evidence findStored(int node) {
    if (upgrade.released.tree().isHistory(node)) {
      StoredList history = StoredList.history(upgrade, node);
      return history.find(
          upgrade, new BitSet(), history.candidates(), it -> history.in(it).findAny().isPresent());
    }
    return Evidence.of(
        upgrade.storage.find(StoredList.bits(List.of(node)), it -> it.active().get(node)));
  }

  private void reportMove(int node) {
    if (!upgrade.isNodeMigrated(node)) {
      State namesake =
          upgrade.current.node(currentByName.getOrDefault(name(upgrade.released, node), Tree.ROOT));
      State heir = upgrade.current.node(upgrade.heir(node));
      int id = upgrade.released.node(node).id();
      findings.add(new Findings.Move(id, namesake, heir, namesake.origin().at("id"), List.of(id)));
    }
  }

  private static Map<String, Integer> byName(ResolvedChart chart) {
    Map<String, Integer> nodes = new HashMap<>();
    for (int node = Tree.ROOT + 1; node < chart.nodes().size(); node++) {
      nodes.put(name(chart, node), node);
    }
    return nodes;
  }

  /** The name in {@code StateId}. That of a history is unique only with its parent's. */
  private static String name(ResolvedChart chart, int node) {
    Tree tree = chart.tree();
    return (tree.isHistory(node) ? chart.node(tree.parent(node)).name() + "." : "")
        + chart.node(node).name();
  }
}
