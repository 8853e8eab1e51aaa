package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Box.Shape;
import dev.detent.processor.diagram.Picture.Arrow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Mermaid's {@code stateDiagram-v2}. It allows a composite state no description, and loses an arrow
 * between one and its own descendant, so a box inside the state stands in for it in both cases.
 */
final class Mermaid {
  private final Lines out = new Lines();
  private final Set<Box> withInnerArrows = new HashSet<>();
  private final List<String> regions = new ArrayList<>();
  private final List<String> placeholders = new ArrayList<>();

  private Mermaid() {}

  static String draw(Picture picture) {
    return new Mermaid().diagram(picture);
  }

  private String diagram(Picture picture) {
    for (Arrow arrow : picture.arrows()) {
      if (arrow.isNested()) {
        withInnerArrows.add(arrow.from().holds(arrow.to()) ? arrow.from() : arrow.to());
      }
    }
    out.open("stateDiagram-v2");
    contents(picture.canvas());
    // Mermaid moves a state into the last block that mentions it, so these stay outside all blocks.
    picture.arrows().forEach(this::arrow);
    style("region", "stroke-dasharray: 6 4", regions);
    style("placeholder", "fill: none, stroke-dasharray: 1 3", placeholders);
    return out.toString();
  }

  private void style(String name, String css, List<String> ids) {
    if (!ids.isEmpty()) {
      out.add("classDef " + name + " " + css);
      out.add("class " + String.join(",", ids) + " " + name);
    }
  }

  private void contents(Box group) {
    group.initial.forEach(target -> out.add("[*] --> " + target.id));
    group.children.forEach(this::box);
  }

  private void box(Box box) {
    if (box.isRegion()) {
      regions.add(box.id);
    } else if (box.shape == Shape.PLACEHOLDER) {
      placeholders.add(box.id);
    }
    if (!box.isGroup()) {
      simpleState(box.id, box.title, box.details);
      if (box.shape == Shape.TERMINAL) {
        out.add(box.id + " --> [*]");
      }
      return;
    }
    out.open(declaration(box.id, box.title) + " {");
    if (!box.details.isEmpty() || withInnerArrows.contains(box)) {
      simpleState(standIn(box), box.title + " itself", box.details);
      placeholders.add(standIn(box));
    }
    contents(box);
    out.close("}");
  }

  private void simpleState(String id, String title, List<String> details) {
    out.add(declaration(id, title));
    details.forEach(detail -> out.add(id + " : " + escape(detail)));
  }

  private void arrow(Arrow arrow) {
    String label = arrow.labels().stream().map(Mermaid::escape).collect(Collectors.joining("<br>"));
    out.add(
        end(arrow.from(), arrow.to()) + " --> " + end(arrow.to(), arrow.from()) + " : " + label);
  }

  private static String end(Box box, Box otherEnd) {
    return box != otherEnd && box.holds(otherEnd) ? standIn(box) : box.id;
  }

  private static String standIn(Box group) {
    return group.id + "_itself";
  }

  private static String declaration(String id, String title) {
    return "state \"" + escape(title) + "\" as " + id;
  }

  private static String escape(String text) {
    // Mermaid takes any line that has "direction LR", or the like, for that command.
    return Lines.escapeMarkup(text, point -> "#" + point + ";")
        .replaceAll("(?i)(?<=direction) (?= *(TB|BT|LR|RL))", "#32;");
  }
}
