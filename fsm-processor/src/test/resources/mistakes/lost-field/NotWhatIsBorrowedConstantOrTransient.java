import dev.detent.annotations.*;
import java.util.*;

@StateMachine(persistent = true, context = Door.House.class)
final class Door {
  static final class House { final List<String> guests = new ArrayList<>(); }

  @State(id = 1, terminal = true)
  static class Shut {
    static final List<String> KEYS = new ArrayList<>();
    static transient int built;

    final List<String> guests;
    final List<String> keys = KEYS;
    final Set<String> colours = Set.of("red", "green");
    final transient Set<String> cache = new HashSet<>();
    @Allow("lost-field") final int[] widths = {80, 90};

    Shut(House house) { guests = house.guests; }
  }
}
