package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op;
import dev.detent.processor.lower.Primitive;
import dev.detent.processor.lower.Procedure;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Rewriter;
import dev.detent.processor.lower.Rivals;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.Gated;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes most of the gates that let only one region ask a handler above it. Usually the first
 * region has no use for anything that such a handler takes. It then always asks, and the other
 * regions never need to.
 */
final class Gates extends Rewriter {
  private final Program program;
  private final Tree tree;

  /** By trigger, the parallel states whose first region may keep something from a handler above. */
  private final Map<Trigger, BitSet> contested = new EnumMap<>(Trigger.class);

  private final Set<Trigger> stillGated = EnumSet.noneOf(Trigger.class);

  private Gates(Program program) {
    this.program = program;
    tree = program.chart().tree();
  }

  static void run(Program program) {
    if (program.lanes() > 1) {
      Gates gates = new Gates(program);
      gates.rewrite(program);
      gates.dropSetUp(Trigger.EVENT, Role.DISPATCH);
      gates.dropSetUp(Trigger.WHEN, Role.TAKE_EVENTLESS);
      gates.dropSetUp(Trigger.POLLED, Role.TAKE_POLLED);
    }
  }

  @Override
  protected Value visit(Value value) {
    if (!(value instanceof Gated gated)) {
      return super.visit(value);
    }
    Symbol handler = gated.handler();
    Trigger trigger =
        switch (handler.role()) {
          case WHEN_IN -> Trigger.WHEN;
          case POLL -> Trigger.POLLED;
          default -> Trigger.EVENT;
        };
    BitSet needed = contested.computeIfAbsent(trigger, this::findContested);
    int gate = -1;
    for (int inner = gated.from(); inner != handler.subject(); inner = tree.parent(inner)) {
      int parent = tree.parent(inner);
      if (needed.get(parent)) {
        gate = parent;
      } else if (tree.lane(inner) != tree.lane(parent)) {
        return Literal.UNHANDLED;
      }
    }
    if (gate < 0) {
      return handler.invoke();
    }
    stillGated.add(trigger);
    // From here on only the gate matters, so all the states below it ask alike.
    return new Gated(gate, gate, handler);
  }

  private void dropSetUp(Trigger trigger, Role role) {
    for (Procedure select :
        stillGated.contains(trigger) ? List.<Procedure>of() : program.procedures(role)) {
      List<Op> body = new ArrayList<>(select.body());
      body.remove(Primitive.BEGIN_SELECTION.run());
      program.put(select.withBody(body));
    }
  }

  private BitSet findContested(Trigger trigger) {
    Rivals rivals = program.rivals();
    BitSet[] atOrAbove = Rivals.emptySets(tree);
    BitSet[] atOrBelow = Rivals.emptySets(tree);
    for (State state : program.chart().rootAndStates()) {
      BitSet own = atOrBelow[state.index()];
      state.transitions(trigger).forEach(each -> own.or(rivals.causes(trigger, each.events())));
      if (trigger == Trigger.EVENT) {
        own.or(rivals.causes(trigger, state.deferred()));
        own.or(rivals.causes(trigger, state.rejected()));
      }
      atOrAbove[state.index()].or(own);
      if (state.index() != Tree.ROOT) {
        atOrAbove[state.index()].or(atOrAbove[tree.parent(state.index())]);
      }
    }
    BitSet found = new BitSet();
    for (int state = tree.size() - 1; state > Tree.ROOT; state--) {
      int parent = tree.parent(state);
      atOrBelow[parent].or(atOrBelow[state]);
      if (tree.forks(parent) && tree.lane(state) == tree.lane(parent)) {
        found.set(parent, atOrBelow[state].intersects(atOrAbove[parent]));
      }
    }
    return found;
  }
}
