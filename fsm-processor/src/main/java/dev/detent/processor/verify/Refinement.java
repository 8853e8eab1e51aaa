package dev.detent.processor.verify;

import dev.detent.processor.model.Trigger;
import dev.detent.processor.verify.Assumption.Role;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Decides which hidden regions must be shown before a path of a slice can be believed. */
final class Refinement {
  private final Model model;
  private final Slice slice;
  private final List<Edge> path;

  private Refinement(Model model, Slice slice, List<Edge> path) {
    this.model = model;
    this.slice = slice;
    this.path = path;
  }

  /**
   * Empty if no hidden region can disturb the path. Otherwise the likeliest culprits alone, since a
   * proof must follow all that is shown.
   */
  static BitSet regionsToShow(Model model, Slice slice, List<Edge> path) {
    if (slice.hidden().isEmpty()) {
      return Bits.NONE;
    }
    Refinement refinement = new Refinement(model, slice, path);
    BitSet tested = refinement.relyingOn(Role.CONDITION);
    return Stream.<Supplier<BitSet>>of(
            () -> refinement.thatMove(tested),
            () ->
                Bits.union(
                    refinement.relyingOn(Role.INTERFERENCE), refinement.relyingOn(Role.JOIN)),
            () -> tested,
            refinement::thatCouldIntervene,
            () -> refinement.relyingOn(Role.ANY_STEP))
        .map(Supplier::get)
        .filter(regions -> !regions.isEmpty())
        .findFirst()
        .orElse(Bits.NONE);
  }

  private BitSet relyingOn(Role role) {
    BitSet regions = new BitSet();
    path.forEach(edge -> regions.or(edge.relyingOn(role)));
    return regions;
  }

  /** Those that must leave their default entry for the path, or that its events would move. */
  private BitSet thatMove(BitSet tested) {
    BitSet needed = new BitSet();
    BitSet reacting = new BitSet();
    for (Edge edge : path) {
      edge.transitions().forEach(transition -> transition.in().forEach(needed::set));
      Event event = edge.event();
      if (event != null) {
        reacting.or(model.events().to(event).reacting());
      }
    }
    reacting.or(model.events().to(Trigger.WHEN).reacting());
    BitSet moving = new BitSet();
    for (int region : Bits.members(tested)) {
      BitSet entered = Bits.with(model.defaultEntry(region), region);
      int other = Bits.minus(needed, entered).nextSetBit(region);
      moving.set(
          region,
          entered.intersects(reacting) || (other >= 0 && model.tree().contains(region, other)));
    }
    return moving;
  }

  /** Those that the path does not need, but that might leave, raise or complete on the way. */
  private BitSet thatCouldIntervene() {
    BitSet regions = new BitSet();
    for (int i = 0; i < path.size(); i++) {
      Situation situation = path.get(i).to();
      if (i == path.size() - 1 && !situation.isResting()) {
        break;
      }
      regions.or(Bits.both(situation.active(), slice.hidden()));
    }
    BitSet found = new BitSet();
    regions.stream().filter(this::intervenes).forEach(found::set);
    for (Edge edge : path) {
      for (int join : Bits.members(slice.joins())) {
        if (!edge.to().isFinished() && slice.mayBeComplete(join, edge.to().active())) {
          found.or(slice.hiddenBelow(join, edge.to().active()));
        }
      }
    }
    return found;
  }

  private boolean intervenes(int region) {
    Regions regions = model.regions();
    if (regions.escapes(region).stream()
        .anyMatch(it -> it.trigger() == Trigger.AFTER || it.trigger() == Trigger.DONE)) {
      return true;
    }
    for (int event : Bits.members(regions.raised(region))) {
      Reactions reactions = model.events().toAnySubtype(Event.of(event));
      if (reactions.reacting().stream().anyMatch(slice::follows)
          || regions.involved(reactions).intersects(slice.hidden())) {
        return true;
      }
    }
    return false;
  }
}
