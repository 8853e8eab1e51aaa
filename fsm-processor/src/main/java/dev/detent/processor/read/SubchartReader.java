package dev.detent.processor.read;

import com.squareup.javapoet.ClassName;
import dev.detent.processor.report.Problems;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * Checks what can be known of a {@code @Subchart} without a machine: its shape, and that it is
 * closed. So a library's author hears of those mistakes before its users do.
 */
public final class SubchartReader {
  private SubchartReader() {}

  public static Problems check(TypeElement subchart, Round round) {
    Reading reading = new Reading(round, subchart, ClassName.get(subchart));
    Structure structure =
        new Structure(
            Objects.requireNonNull(Annotation.find(subchart, "Subchart", reading)), reading);
    StateReferences references = new StateReferences(structure, reading);
    for (int node = 0; node < structure.nodes().size() && !structure.isTooLarge(); node++) {
      references.initial(node);
      if (node > 0) {
        checkTransitions(node, reading.membersOf(structure.nodes().get(node).type()), references);
      }
    }
    return reading.problems;
  }

  private static void checkTransitions(int state, Members members, StateReferences references) {
    Stream.concat(
            members.classAnnotations().stream(),
            members.annotatedMethods().stream().map(Members.Annotated::annotation))
        .filter(annotation -> TransitionReader.trigger(annotation) != null)
        .forEach(
            transition -> {
              references.targets(
                  state,
                  transition.items("to", TypeMirror.class).stream()
                      .filter(item -> !TransitionReader.isPop(item))
                      .toList());
              references.states(state, transition.items("in", TypeMirror.class));
            });
  }
}
