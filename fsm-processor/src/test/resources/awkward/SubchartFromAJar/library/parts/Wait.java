package parts;

import dev.detent.annotations.*;

@Subchart(initial = Wait.Waiting.class)
public final class Wait {
  @State(id = 1)
  @After(delay = "pause", to = Over.class)
  public static final class Waiting {}

  @State(id = 2, terminal = true)
  public static final class Over {}
}
