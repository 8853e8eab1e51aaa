package parts;

import dev.detent.annotations.*;

@Subchart
public final class Attack {
  @State(id = 1)
  @After(delay = "windUp", to = WindUp.class)
  public static class WindUp {}
}
