package dev.detent.processor.model;

import com.squareup.javapoet.ClassName;
import java.util.List;
import java.util.Map;

/**
 * One {@code @StateMachine} as it is declared. Its transitions are in no order and have no index
 * yet.
 *
 * @param type the class to generate
 * @param nodes the root, then the states in chart order, then the histories
 * @param inclusions by includer
 * @param whole false if a mistake left part of the graph unknown, so that checks of the whole would
 *     mislead
 */
public record Machine(
    ClassName type,
    Signature signature,
    Events events,
    Tree tree,
    List<State> nodes,
    Map<Integer, Inclusion> inclusions,
    List<Never> nevers,
    boolean exhaustive,
    boolean whole) {

  /** States that must never all be active together. */
  public record Never(List<Integer> states, Origin origin) {}
}
