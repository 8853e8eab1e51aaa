package dev.detent.processor.diagram;

import dev.detent.processor.resolve.ResolvedChart;
import java.util.Locale;

/** A value of the {@code fsm.diagrams} option. */
enum Format {
  MERMAID(".mmd"),
  PLANTUML(".puml"),
  DOT(".dot"),
  SCXML(".scxml");

  final String extension;

  Format(String extension) {
    this.extension = extension;
  }

  String optionValue() {
    return name().toLowerCase(Locale.ROOT);
  }

  String draw(ResolvedChart chart) {
    return switch (this) {
      case MERMAID -> Mermaid.draw(Picture.of(chart));
      case PLANTUML -> PlantUml.draw(Picture.of(chart));
      case DOT -> Dot.draw(Picture.of(chart));
      case SCXML -> Scxml.draw(chart);
    };
  }
}
