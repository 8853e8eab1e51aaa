package dev.detent.processor.diagram;

import dev.detent.processor.diagram.Picture.Arrow;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A Graphviz graph. A composite state is a cluster, and its arrows end at its title, which is a
 * node. Cutting them off at the border would leave their labels stranded inside.
 */
final class Dot {
  private final Lines out = new Lines();

  private Dot() {}

  static String draw(Picture picture) {
    Dot dot = new Dot();
    // Java names hold no quote or backslash.
    dot.out.open("digraph \"" + picture.canvas().title + "\" {");
    dot.out.add("graph [compound=true, nodesep=0.5];");
    dot.out.add("node [shape=box, style=rounded, fontname=Helvetica, fontsize=12];");
    dot.out.add("edge [fontname=Helvetica, fontsize=10];");
    dot.contents(picture.canvas());
    picture.arrows().forEach(dot::arrow);
    dot.out.close("}");
    return dot.out.toString();
  }

  private void contents(Box group) {
    String start = "start_" + group.id;
    if (!group.initial.isEmpty()) {
      out.add(start + " [shape=point, width=0.15];");
    }
    group.children.forEach(this::box);
    for (Box target : group.initial) {
      out.add(
          start
              + " -> "
              + target.id
              + (target.isGroup() ? " [lhead=cluster_" + target.id + "];" : ";"));
    }
    if (group.parent != null) {
      // Keeps the title at the top of its cluster.
      List<String> below =
          group.initial.isEmpty()
              ? group.children.stream().map(child -> child.id).toList()
              : List.of(start);
      below.forEach(node -> out.add(group.id + " -> " + node + " [style=invis];"));
    }
  }

  private void box(Box box) {
    String details =
        box.details.isEmpty()
            ? ""
            : "<br/><font point-size=\"10\">" + text(box.details) + "</font>";
    String node =
        box.id
            + " [label=<<b>"
            + Lines.escapeXml(box.title)
            + "</b>"
            + details
            + ">"
            + style(box)
            + "];";
    if (box.isGroup()) {
      out.open("subgraph cluster_" + box.id + " {");
      out.add(box.isRegion() ? "style=\"rounded,dashed\";" : "style=rounded;");
      out.add(node);
      contents(box);
      out.close("}");
    } else {
      out.add(node);
    }
  }

  private static String style(Box box) {
    return switch (box.shape) {
      case STATE -> box.isRegion() ? ", style=\"rounded,dashed\"" : "";
      case TERMINAL -> ", peripheries=2";
      case COMPOSITE, PARALLEL -> ", shape=plaintext, style=filled, fillcolor=gray90, height=0.3";
      case SHALLOW_HISTORY, DEEP_HISTORY -> ", shape=circle, fixedsize=true, width=0.4";
      case PLACEHOLDER -> ", style=\"rounded,dotted\"";
    };
  }

  private void arrow(Arrow arrow) {
    out.add(arrow.from().id + " -> " + arrow.to().id + " [label=<" + text(arrow.labels()) + ">];");
  }

  private static String text(List<String> lines) {
    // Even in an HTML label, Graphviz reads a backslash as the start of an escape.
    return lines.stream()
        .map(line -> Lines.escapeXml(line).replace("\\", "\\\\"))
        .collect(Collectors.joining("<br/>"));
  }
}
