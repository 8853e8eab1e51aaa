package dev.detent.benchmarks;

import dev.detent.benchmarks.agents.AgentsWork;
import dev.detent.benchmarks.door.Doors;
import dev.detent.benchmarks.door.Lock;
import java.util.function.Supplier;
import org.openjdk.jol.info.GraphLayout;

/** Prints the bytes that one more machine takes, without its context or what machines share. */
public final class Footprint {
  private Footprint() {}

  /** Takes the names of a {@link Contender} and a {@link Work}. */
  public static void main(String[] args) {
    Supplier<Object> maker =
        switch (Work.valueOf(args[1])) {
          case SIZE_DOOR -> Doors.maker(Contender.valueOf(args[0]), new Lock())::start;
          case SIZE_AGENT -> AgentsWork.usedSentries();
          case SIZE_REGIONS -> AgentsWork.usedBirds();
          default -> throw new IllegalArgumentException(args[1] + " is not a size");
        };
    Object first = maker.get();
    Object second = maker.get();
    // The first walk fills reflection caches that the graph itself may reach.
    GraphLayout.parseInstance(first, second);
    long one = GraphLayout.parseInstance(first).totalSize();
    System.out.println(GraphLayout.parseInstance(first, second).totalSize() - one);
  }
}
