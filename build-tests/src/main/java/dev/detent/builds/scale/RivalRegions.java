package dev.detent.builds.scale;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The machine {@code Rivals}: a ring of like regions that keep their rivals out with {@code in},
 * and a {@code @Never} for each pair of rivals.
 *
 * @param distances how far round the ring, in both directions, a region's rivals are
 * @param careless the region that forgets to test for its successor, or -1
 */
public record RivalRegions(Shape shape, int count, List<Integer> distances, int careless) {
  /** The source of one region. It is filled in with its number, its first id and its conditions. */
  public enum Shape {
    PHILOSOPHERS(
        "HUNGER,EAT,THINK",
        "Fasting",
        "Eating",
        """
          @State(id = %2$d0, initial = R%1$d.Fasting%1$d.class)
          static final class R%1$d {
            @State(id = %2$d1, initial = Fasting%1$d.Thinking%1$d.class)
            static final class Fasting%1$d {
              @State(id = %2$d2) @OnEvent(named = "HUNGER%1$d", to = Hungry%1$d.class)
              static final class Thinking%1$d {}
              @State(id = %2$d3) @OnEvent(named = "EAT%1$d", in = {%3$s}, to = Eating%1$d.class)
              static final class Hungry%1$d {}
            }
            @State(id = %2$d4) @OnEvent(named = "THINK%1$d", to = Fasting%1$d.class)
            static final class Eating%1$d {}
          }
        """),
    ROUTES(
        "SET,CLEAR,CANCEL,ENTER,LEAVE",
        "Free",
        "Held",
        """
          @State(id = %2$d0, initial = R%1$d.Free%1$d.class)
          static final class R%1$d {
            @State(id = %2$d1) @OnEvent(named = "SET%1$d", in = {%3$s}, to = Held%1$d.class)
            static final class Free%1$d {}
            @State(id = %2$d2, initial = Held%1$d.Locked%1$d.class)
            static final class Held%1$d {
              @State(id = %2$d3)
              @OnEvent(named = "CLEAR%1$d", to = Cleared%1$d.class)
              @OnEvent(named = "CANCEL%1$d", to = Free%1$d.class)
              static final class Locked%1$d {}
              @State(id = %2$d4) @OnEvent(named = "ENTER%1$d", to = Occupied%1$d.class)
              static final class Cleared%1$d {}
              @State(id = %2$d5) @OnEvent(named = "LEAVE%1$d", to = Free%1$d.class)
              static final class Occupied%1$d {}
            }
          }
        """);

    private final String events;
    private final String harmless;
    private final String exclusive;
    private final String region;

    Shape(String events, String harmless, String exclusive, String region) {
      this.events = events;
      this.harmless = harmless;
      this.exclusive = exclusive;
      this.region = region;
    }
  }

  /** Dining philosophers, of whom no two neighbours eat together. */
  public static RivalRegions philosophers(int count) {
    return new RivalRegions(Shape.PHILOSOPHERS, count, List.of(1), -1);
  }

  /** A railway interlocking, in which each route crosses six others. */
  public static RivalRegions interlocking(int count) {
    return new RivalRegions(Shape.ROUTES, count, List.of(1, 2, 7), -1);
  }

  /** The same chart with one condition missing. */
  public RivalRegions withCareless(int region) {
    return new RivalRegions(shape, count, distances, region);
  }

  /** Writes the source under a source root, and returns it. */
  public List<Path> write(Path root) throws IOException {
    StringBuilder nevers = new StringBuilder();
    StringBuilder regions = new StringBuilder();
    for (int region = 0; region < count; region++) {
      List<String> conditions = new ArrayList<>();
      for (int distance : distances) {
        nevers.append(
            "@Never({Rivals.%s, Rivals.%s})\n"
                .formatted(
                    state(shape.exclusive, region), state(shape.exclusive, region + distance)));
        conditions.add(state(shape.harmless, region - distance));
        if (region != careless || distance != 1) {
          conditions.add(state(shape.harmless, region + distance));
        }
      }
      regions.append(shape.region.formatted(region, region + 1, String.join(", ", conditions)));
    }
    String events =
        IntStream.range(0, count)
            .mapToObj(region -> (shape.events + ",").replace(",", region + ", "))
            .collect(joining());
    String source =
        """
        import dev.detent.annotations.*;

        @StateMachine(parallel = true, events = Rivals.Event.class)
        %sfinal class Rivals {
          enum Event { %s}
        %s}
        """
            .formatted(nevers, events, regions);
    return List.of(Files.writeString(Files.createDirectories(root).resolve("Rivals.java"), source));
  }

  private String state(String name, int region) {
    return "R%1$d.%2$s%1$d.class".formatted(Math.floorMod(region, count), name);
  }

  @Override
  public String toString() {
    return count + (shape == Shape.PHILOSOPHERS ? " philosophers" : " routes");
  }
}
