package parts;

import dev.detent.annotations.*;

@Subchart(initial = Retry.Trying.class, states = Pause.class)
public final class Retry {
  @State(id = 1)
  @When(guard = "works", to = Worked.class)
  @When(guard = "!works", to = Pause.class)
  public static final class Trying {}

  @State(id = 3, terminal = true)
  public static final class Worked {}
}
