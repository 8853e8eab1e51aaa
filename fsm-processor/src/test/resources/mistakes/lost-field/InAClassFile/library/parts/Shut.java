package parts;

import dev.detent.annotations.*;
import java.util.List;

@State(id = 1, terminal = true)
public final class Shut {
  final StringBuilder notes = new StringBuilder();
  final List<String> colours = List.of("red");
}
