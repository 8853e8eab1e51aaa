package plant;

import dev.detent.runtime.MachineCheckpoint;
import dev.detent.runtime.Snapshot;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import plant.Main.Event;

/** Walks a plant with the calls that came after the first release: restart, nanosLeft and checkpoints. */
public final class Rewinder {
  public static void main(String[] args) {
    Random dice = new Random(3);
    PlantMachine machine = PlantMachine.start(new Main.Log());
    Snapshot<Event> fresh = machine.snapshot();
    Snapshot<Event> saved = fresh;
    MachineCheckpoint<Event> checkpoint = machine.newCheckpoint();
    machine.saveTo(checkpoint);
    for (int step = 0; step < 2000; step++) {
      int roll = dice.nextInt(40);
      try {
        if (roll == 0) {
          machine.restart();
          require(fresh, machine);
        } else if (roll < 3) {
          machine.saveTo(checkpoint);
          saved = machine.snapshot();
        } else if (roll < 5) {
          machine.loadFrom(checkpoint);
          require(saved, machine);
        } else if (roll < 15) {
          machine.update(dice.nextInt(5) / 8f);
        } else {
          machine.fire(Event.values()[dice.nextInt(Event.values().length)]);
        }
      } catch (ArithmeticException failure) {
        System.out.println("failed in " + failure.getMessage());
      }
      List<Long> left = Arrays.stream(PlantMachine.StateId.values()).map(machine::nanosLeft).toList();
      System.out.println(machine.snapshot() + " " + left);
    }
    try {
      machine.nanosIn(PlantMachine.StateId.PAUSED);
    } catch (IllegalArgumentException notTimed) {
      System.out.println(notTimed.getMessage());
    }
  }

  private static void require(Snapshot<Event> expected, PlantMachine machine) {
    if (!machine.snapshot().equals(expected)) {
      throw new AssertionError("Expected " + expected + ", but it is " + machine.snapshot());
    }
  }
}
