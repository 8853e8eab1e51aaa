package dev.detent.processor.optimise;

import dev.detent.processor.lower.Op.Assign;
import dev.detent.processor.lower.Op.Case;
import dev.detent.processor.lower.Op.Return;
import dev.detent.processor.lower.Op.Switch;
import dev.detent.processor.lower.Program;
import dev.detent.processor.lower.Role;
import dev.detent.processor.lower.Symbol;
import dev.detent.processor.lower.Value;
import dev.detent.processor.lower.Value.ActiveIn;
import dev.detent.processor.lower.Value.Field;
import dev.detent.processor.lower.Value.Holds;
import dev.detent.processor.lower.Value.Literal;
import dev.detent.processor.lower.Value.SlotCount;
import dev.detent.processor.lower.Value.SlotNumber;
import dev.detent.processor.lower.Value.StateNumber;
import dev.detent.processor.lower.Value.TimerNumber;
import dev.detent.processor.lower.Value.Variable;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the clock and the deadlines in fields of the generated class, so that a tick touches no
 * other object and the chart's data is not needed.
 *
 * <p>There is a slot for each timer that can run at once. Each lane has a row of slots, which a
 * state's timers fill after those of its ancestors in that lane. Siblings therefore share slots,
 * and running timers lie in chart order. The times of entry of the timed states have the slots
 * after those.
 */
final class TimerFields {
  /**
   * Slots are named by letters. A step copies them all, so with more an array is cheaper anyway.
   */
  private static final int MOST_SLOTS = 26;

  private static final Field CLOCK = new Field(Holds.CLOCK, 0, 0, false);
  private static final Field NOTHING_DUE_BEFORE = new Field(Holds.NOTHING_DUE_BEFORE, 0, 0, false);

  private final Program program;
  private final Tree tree;

  /** For each slot, the timers that use it. */
  private final List<List<Transition>> slots = new ArrayList<>();

  private TimerFields(Program program) {
    this.program = program;
    tree = program.chart().tree();
  }

  static void run(Program program) {
    if (program.chart().hasClock()) {
      TimerFields pass = new TimerFields(program);
      pass.allocate();
      if (pass.slots.size() + program.chart().timedStates().size() <= MOST_SLOTS) {
        pass.defineFields();
        if (!pass.slots.isEmpty()) {
          pass.defineLayout();
        }
      }
    }
  }

  private void allocate() {
    int[] nextFree = new int[tree.size()];
    for (int lane = 0; lane < program.lanes(); lane++) {
      int first = slots.size();
      for (State state : program.chart().rootAndStates()) {
        int index = state.index();
        if (tree.lane(index) == lane) {
          int parent = tree.parent(index);
          int slot = index != Tree.ROOT && tree.lane(parent) == lane ? nextFree[parent] : first;
          for (Transition timer : state.transitions(Trigger.AFTER)) {
            if (slot == slots.size()) {
              slots.add(new ArrayList<>());
            }
            slots.get(slot++).add(timer);
          }
          nextFree[index] = slot;
        }
      }
    }
  }

  private void defineFields() {
    Map<Value, Field> bySlot = new LinkedHashMap<>();
    bySlot.put(Literal.CLOCK, CLOCK);
    bySlot.put(Literal.NOTHING_DUE_BEFORE, NOTHING_DUE_BEFORE);
    program.addField(CLOCK);
    program.addField(NOTHING_DUE_BEFORE);
    List<Field> times = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      times.add(new Field(Holds.DEADLINE, slot, 0, false));
      bySlot.put(new SlotNumber(slot), times.get(slot));
    }
    for (State state : program.chart().timedStates()) {
      Field entry = new Field(Holds.ENTRY_TIME, state.index(), 0, false);
      bySlot.put(new SlotNumber(times.size()), entry);
      times.add(entry);
    }
    UndoableFields.define(program, times, Role.KEEP_TIMERS, Role.UNDO_TIMERS);

    List<Case> reads = new ArrayList<>();
    List<Case> writes = new ArrayList<>();
    bySlot.forEach(
        (slot, field) -> {
          reads.add(new Case(slot, new Return(field)));
          writes.add(new Case(slot, new Assign(field, Variable.TIME)));
        });
    program.put(Symbol.of(Role.TIME), Switch.among(Variable.SLOT, reads), Variable.SLOT);
    program.put(
        Symbol.of(Role.SET_TIME),
        Switch.among(Variable.SLOT, writes),
        Variable.SLOT,
        Variable.TIME);
  }

  private void defineLayout() {
    List<Case> slotOf = new ArrayList<>();
    List<Case> timerIn = new ArrayList<>();
    for (int slot = 0; slot < slots.size(); slot++) {
      List<Transition> timers = slots.get(slot);
      Value number = new SlotNumber(slot);
      slotOf.add(
          new Case(
              timers.stream().<Value>map(TimerNumber::new).toList(), List.of(new Return(number))));
      timerIn.add(new Case(number, new Return(activeAmong(slot, timers))));
    }
    program.put(Symbol.of(Role.TIMER_SLOTS), List.of(new Return(new SlotCount(slots.size()))));
    program.put(Symbol.of(Role.SLOT_OF), Switch.among(Variable.TIMER, slotOf), Variable.TIMER);
    program.put(Symbol.of(Role.TIMER_IN), Switch.among(Variable.SLOT, timerIn), Variable.SLOT);
  }

  /** Which of the timers that share a slot belongs to an active state. */
  private Value activeAmong(int slot, List<Transition> timers) {
    if (timers.size() == 1) {
      return new TimerNumber(timers.get(0));
    }
    int lane = tree.lane(timers.get(0).source());
    List<Case> cases = new ArrayList<>();
    for (Transition timer : timers) {
      cases.add(
          new Case(
              tree.leavesInLane(timer.source(), lane).stream()
                  .<Value>map(StateNumber::new)
                  .toList(),
              List.of(new Return(new TimerNumber(timer)))));
    }
    return program
        .put(Symbol.of(Role.TIMER_IN_SLOT, slot), Switch.among(new ActiveIn(lane), cases))
        .invoke();
  }
}
