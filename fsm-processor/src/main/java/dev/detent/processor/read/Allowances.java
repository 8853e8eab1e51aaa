package dev.detent.processor.read;

import dev.detent.processor.read.Annotation.Item;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Nearest;
import dev.detent.processor.report.Tag;
import dev.detent.processor.report.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Decides which warnings the user has silenced: with {@code @Allow}, {@code @SuppressWarnings} or
 * {@code -Afsm.allow}.
 */
public final class Allowances {
  /** The processor option that silences warnings for a whole compilation. */
  public static final String OPTION = "fsm.allow";

  private static final String PREFIX = "fsm:";
  private static final String ALLOW = "dev.detent.annotations.Allow";

  private final Reading reading;
  private final Set<Element> checked = new HashSet<>();
  private @Nullable Structure structure;
  private List<Element> pathOfCopy = List.of();

  Allowances(Reading reading) {
    this.reading = reading;
  }

  /** Reports the first tag in the option that is no warning's. */
  public static void checkOption(ProcessingEnvironment environment) {
    for (String tag : optionTags(environment)) {
      String fault = faultOf(tag);
      if (fault != null) {
        String text = Message.CANNOT_ALLOW.text("-A" + OPTION, Text.escape(tag), fault);
        environment.getMessager().printMessage(Diagnostic.Kind.ERROR, text);
        return;
      }
    }
  }

  /** A build script may well pass an empty list, for which javac gives null. */
  private static List<String> optionTags(ProcessingEnvironment environment) {
    String value = Objects.requireNonNullElse(environment.getOptions().get(OPTION), "");
    return Stream.of(value.split(",")).map(String::strip).filter(tag -> !tag.isEmpty()).toList();
  }

  /** Why a tag cannot be allowed, with the remedy; null if it can. */
  private static @Nullable String faultOf(String tag) {
    List<String> warnings = tags(false);
    if (warnings.contains(tag)) {
      return null;
    }
    String bare = tag.startsWith(PREFIX) ? tag.substring(PREFIX.length()) : tag;
    if (tags(true).contains(bare)) {
      return "that is an error, and only warnings can be silenced. Remove it, and mend the error.";
    }
    if (warnings.contains(bare)) {
      return "tags are written without \"fsm:\" here. Write \"" + bare + "\".";
    }
    return "no warning has that tag."
        + Nearest.or(bare, warnings, "\"", "Name one of " + String.join(", ", warnings) + ".");
  }

  private static List<String> tags(boolean errors) {
    return Stream.of(Tag.values())
        .filter(tag -> tag.isError() == errors)
        .map(tag -> tag.key().substring(PREFIX.length()))
        .sorted()
        .toList();
  }

  /** From now on, what is allowed on a state is allowed on its descendants in this chart. */
  void follow(Structure chart) {
    structure = chart;
  }

  /** Says which node is read next, so that its origins remember the copy that it is in, if any. */
  void turnTo(int node) {
    Structure chart = Objects.requireNonNull(structure);
    List<Element> around = new ArrayList<>();
    if (chart.copyAround(node) != null) {
      for (int state : chart.tree().outwards(node)) {
        Copy copy = chart.copyIn(state);
        if (copy != null && state != node) {
          around.add(copy.subchart());
        }
        around.add(chart.nodes().get(state).type());
      }
    }
    pathOfCopy = around;
  }

  /**
   * While a node of a copy is read, the classes of the states and subcharts from there outwards.
   * Its class alone would not tell which state's {@code @Allow} applies.
   */
  List<Element> pathOfCopy() {
    return pathOfCopy;
  }

  /** Reports the unknown tags on a declaration and on the classes around it. */
  void check(Element declaration) {
    for (Element next = declaration;
        next != null && checked.add(next);
        next = next.getEnclosingElement()) {
      Annotation allow = Annotation.find(next, "Allow", reading);
      if (allow == null) {
        continue;
      }
      for (Item<String> tag : allow.items("value", String.class)) {
        String fault = faultOf(tag.value());
        if (fault != null) {
          reading.problems.add(
              tag.origin(), Message.CANNOT_ALLOW, "@Allow", Text.escape(tag.value()), fault);
        }
      }
    }
  }

  /**
   * Whether a warning about these declarations is silenced: on one of them, on a class around it,
   * on a state above it, or for the whole compilation.
   *
   * @param key such as {@code fsm:dead-end}
   */
  boolean silence(String key, List<Element> declarations) {
    return optionTags(reading.round.environment()).contains(key.substring(PREFIX.length()))
        || Stream.concat(declarations.stream(), Stream.of(reading.root))
            .flatMap(Allowances::withEnclosing)
            .flatMap(this::withStatesAbove)
            .flatMap(scope -> scope.getAnnotationMirrors().stream())
            .anyMatch(annotation -> lists(annotation, key));
  }

  private static Stream<Element> withEnclosing(Element element) {
    return Stream.iterate(element, Objects::nonNull, Element::getEnclosingElement);
  }

  /** For a state: it and its ancestors, with the classes that they inherit from. */
  private Stream<? extends Element> withStatesAbove(Element element) {
    Structure chart = structure;
    List<Integer> nodes =
        chart != null && element instanceof TypeElement
            ? chart.nodesOf(element.asType())
            : List.of();
    if (chart == null || nodes.isEmpty()) {
      return Stream.of(element);
    }
    // Of several copies, the origin itself knows which is meant.
    return (nodes.size() == 1 ? chart.tree().outwards(nodes.get(0)) : nodes.subList(0, 1))
        .stream()
            .flatMap(
                index -> reading.membersOf(chart.nodes().get(index).type()).hierarchy().stream());
  }

  private static boolean lists(AnnotationMirror annotation, String key) {
    String wanted =
        switch (Annotation.typeName(annotation)) {
          case ALLOW -> key.substring(PREFIX.length());
          case "java.lang.SuppressWarnings" -> key;
          default -> null;
        };
    return wanted != null
        && annotation.getElementValues().values().stream()
            .flatMap(listed -> Annotation.flatten(listed).stream())
            .anyMatch(listed -> wanted.equals(listed.getValue()));
  }
}
