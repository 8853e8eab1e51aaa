package plant;

import dev.detent.runtime.Chart;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Snapshot;
import java.util.List;
import java.util.Random;

/** Walks a plant at random, and prints all that it does and every snapshot. */
public final class Main {
  public enum Event { NEXT, JUMP, PUSH, POP, JOB, PAUSE }

  /** The context. Its dice answer the guards, and make an action fail now and then. */
  public static final class Log {
    private final Random dice = new Random(1);

    boolean ask(String guard) {
      System.out.println(guard);
      return dice.nextBoolean();
    }

    void note(String call) {
      System.out.println(call);
    }

    void act(String action) {
      note(action);
      if (dice.nextInt(40) == 0) {
        throw new ArithmeticException(action);
      }
    }
  }

  private static final class Printer implements MachineListener<PlantMachine.StateId, Event> {
    @Override
    public void onTransition(PlantMachine.StateId from, PlantMachine.StateId to, Event event, Chart.Transition taken) {
      System.out.println(from + " > " + to + " by " + taken.source().name() + " " + taken.label());
    }

    @Override
    public void onDropped(Event event, DropReason reason) {
      System.out.println("dropped " + event + " " + reason);
    }
  }

  public static void main(String[] args) {
    for (PlantMachine.StateId state : PlantMachine.StateId.values()) {
      Chart.State node = PlantMachine.chart().states().get(state.ordinal());
      System.out.println(List.of(state, state.ordinal(), state.id(), node.kind(), node.parent().orElseThrow().id()));
    }
    Log log = new Log();
    Random dice = new Random(2);
    PlantMachine machine = PlantMachine.start(log);
    for (int step = 0; step < 3000; step++) {
      try {
        if (dice.nextInt(4) == 0) {
          machine.update(dice.nextInt(5) / 8f);
        } else {
          Event event = Event.values()[dice.nextInt(Event.values().length)];
          System.out.println(event + " " + machine.canFire(event) + " " + machine.fire(event));
        }
      } catch (ArithmeticException failure) {
        System.out.println("failed in " + failure.getMessage());
      }
      Snapshot<Event> snapshot = machine.snapshot();
      System.out.println(
          List.of(machine.activeStates(), machine.nanosToNextTimeout(), snapshot.machine(), snapshot.active(),
              snapshot.history(), snapshot.stack(), snapshot.timers(), snapshot.deferred(), snapshot.deferredDue()));
      if (step % 50 == 0) {
        // A machine with a listener takes other paths through the runtime than one without.
        var builder = PlantMachine.builder(log);
        machine = (step % 100 == 0 ? builder : builder.listener(new Printer())).restore(snapshot);
      }
    }
  }
}
