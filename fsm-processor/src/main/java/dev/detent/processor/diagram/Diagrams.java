package dev.detent.processor.diagram;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.detent.processor.resolve.ResolvedChart;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** Writes the diagrams of each machine beside its generated source. */
public final class Diagrams {
  /** The processor option that chooses the formats. */
  public static final String OPTION = "fsm.diagrams";

  private static final String NONE = "none";

  private final ProcessingEnvironment environment;
  private final Set<Format> formats;

  /** Reads the option, and reports it if it is wrong. */
  public Diagrams(ProcessingEnvironment environment) {
    this.environment = environment;
    Map<String, String> options = environment.getOptions();
    // An option given without a value maps to null.
    this.formats =
        options.containsKey(OPTION)
            ? parse(Objects.requireNonNullElse(options.get(OPTION), ""))
            : EnumSet.of(Format.MERMAID);
  }

  /** Draws a machine that has no errors. */
  public void write(ResolvedChart chart, TypeElement root) {
    for (Format format : formats) {
      String name = chart.type().simpleName() + format.extension;
      // Bytes, because a writer would use the encoding of the sources.
      byte[] diagram = format.draw(chart).getBytes(UTF_8);
      try (OutputStream file =
          environment
              .getFiler()
              .createResource(StandardLocation.SOURCE_OUTPUT, packageOf(root), name, root)
              .openOutputStream()) {
        file.write(diagram);
      } catch (IOException e) {
        environment
            .getMessager()
            .printMessage(Diagnostic.Kind.ERROR, "Cannot write " + name + ": " + e, root);
      }
    }
  }

  private String packageOf(TypeElement root) {
    return environment.getElementUtils().getPackageOf(root).getQualifiedName().toString();
  }

  private Set<Format> parse(String value) {
    Set<Format> chosen = EnumSet.noneOf(Format.class);
    if (value.strip().equals(NONE)) {
      return chosen;
    }
    for (String word : value.split(",", -1)) {
      Optional<Format> format =
          Arrays.stream(Format.values())
              .filter(it -> it.optionValue().equals(word.strip()))
              .findAny();
      if (format.isEmpty()) {
        reportWrong(word.strip());
        return EnumSet.noneOf(Format.class);
      }
      chosen.add(format.get());
    }
    return chosen;
  }

  private void reportWrong(String word) {
    String cause =
        switch (word) {
          case "" -> "is missing a format";
          case NONE -> "cannot have \"none\" in a list";
          default -> "has no format \"" + word + "\"";
        };
    environment
        .getMessager()
        .printMessage(
            Diagnostic.Kind.ERROR,
            "[fsm:invalid-option] -A%s %s. List any of mermaid, plantuml, dot and scxml, separated by commas, or give none."
                .formatted(OPTION, cause));
  }
}
