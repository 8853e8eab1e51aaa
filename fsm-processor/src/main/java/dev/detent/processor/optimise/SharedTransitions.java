package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Op.Choose;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Rivals;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.LaneSet;
import dev.detent.processor.lower.Value.RuntimeCall;
import dev.detent.processor.lower.Value.TransitionNumber;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.rules.Conflicts;
import dev.detent.processor.rules.Domain;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** The transitions of a program that regions choose for a shared step, and how they can meet. */
final class SharedTransitions extends Rewriter {
  private final Tree tree;
  private final Rivals rivals;
  private final Map<Integer, Shared> byIndex = new TreeMap<>();
  private boolean areFixed = true;

  /** One of them, with the leaf that it puts in lane 0, if any. */
  record Shared(Transition transition, Domain domain, Value firstLeaf) {
    int source() {
      return transition.source();
    }

    Value number() {
      return new TransitionNumber(transition);
    }

    Value isChosen() {
      return Primitive.IS_CHOSEN.call(number());
    }
  }

  SharedTransitions(Program program) {
    tree = program.chart().tree();
    rivals = program.rivals();
    program.procedures().forEach(procedure -> block(procedure.body()));
  }

  @Override
  protected void visit(Op op, List<Op> into) {
    if (!(op instanceof Choose choose)) {
      super.visit(op, into);
    } else if (choose.call() instanceof RuntimeCall call
        && call.primitive() == Primitive.CHOOSE
        && call.arguments().get(1) instanceof LaneSet exited) {
      Transition transition = choose.transition();
      byIndex.put(
          transition.index(), new Shared(transition, exited.domain(), call.arguments().get(2)));
    } else {
      areFixed = false;
    }
  }

  List<Shared> all() {
    return List.copyOf(byIndex.values());
  }

  Shared of(Transition transition) {
    return Objects.requireNonNull(byIndex.get(transition.index()));
  }

  /**
   * Whether the chart fixes what each exits and enters, and the order of any two that are taken
   * together. It does not fix the order if one's source contains the other's, since any of the
   * regions in it may be the one that chooses it.
   */
  boolean haveFixedOrder() {
    for (Shared one : all()) {
      for (Shared other : all()) {
        if (mayPrecede(one, other)
            && (tree.lanes(one.source()) & tree.lanes(other.source())) != 0
            && !Conflicts.exist(one.domain(), other.domain())) {
          return false;
        }
      }
    }
    return areFixed;
  }

  /** Those that may have been chosen before a transition, and conflict with it. */
  List<Shared> earlierRivals(Shared later) {
    return all().stream()
        .filter(it -> mayPrecede(it, later) && Conflicts.exist(it.domain(), later.domain()))
        .toList();
  }

  /** Whether one may be chosen in an earlier lane than the other, for the same step. */
  private boolean mayPrecede(Shared one, Shared other) {
    int lastLane = tree.lane(other.source()) + tree.width(other.source()) - 1;
    return one.source() != other.source()
        && tree.canCoexist(one.source(), other.source())
        && causes(one).intersects(causes(other))
        && tree.lane(one.source()) < lastLane;
  }

  private BitSet causes(Shared shared) {
    return rivals.causes(shared.transition().trigger(), shared.transition().events());
  }
}
