package dev.detent.processor.lower;

import dev.detent.processor.lower.Value.Variable;
import java.util.List;

/** What becomes one method of the generated class. */
public record Procedure(Symbol symbol, List<Variable> parameters, List<Op> body) {
  public Role role() {
    return symbol.role();
  }

  public Procedure withBody(List<Op> other) {
    return new Procedure(symbol, parameters, other);
  }
}
