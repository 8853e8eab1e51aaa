package dev.detent.inspector;

import dev.detent.inspector.Drawing.Row;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.elk.alg.layered.options.CuttingStrategy;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.WrappingStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.math.KVector;
import org.eclipse.elk.core.options.CoreOptions;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.HierarchyHandling;
import org.eclipse.elk.core.options.SizeConstraint;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.ElkShape;
import org.eclipse.elk.graph.util.ElkGraphUtil;
import org.jspecify.annotations.Nullable;

/** A figure as ELK's input: its nodes and edges in the figure's order, with sizes and options. */
final class ElkGraph {
  static final int UNFOLDED = 0;

  private static final double MARGIN = 16;
  private static final int MOST_UNFOLDED = 16;

  /** An arrow's edges from end to end, and its label with the node that it is placed in. */
  record Wire(List<ElkEdge> edges, @Nullable ElkShape label, ElkNode container) {}

  final ElkNode canvas = ElkGraphUtil.createGraph();
  final List<ElkNode> nodes = new ArrayList<>();
  final List<Wire> wires = new ArrayList<>();

  private final Direction direction;
  private final boolean tangled;

  /** A chain of more than {@code perLine} states continues on further lines, as text does. */
  ElkGraph(Figure figure, Direction direction, int perLine) {
    this.direction = direction;
    this.tangled = figure.isTangled();
    LayoutMetaDataService.getInstance(); // Options have no defaults until this has run.
    configure(canvas);
    figure.nodes.forEach(this::add);
    if (perLine != UNFOLDED) {
      fold(canvas, perLine);
      nodes.stream()
          .filter(node -> node.getChildren().size() > MOST_UNFOLDED)
          .forEach(node -> fold(node, perLine));
    }
    figure.links.forEach((link, rows) -> wires.add(wire(link, rows)));
  }

  private void add(Figure.Node node) {
    ElkNode parent = node.parent() == Figure.CANVAS ? canvas : nodes.get(node.parent());
    ElkNode added = ElkGraphUtil.createNode(parent);
    nodes.add(added);
    double width = Captions.width(node.title(), node.rows()) + 2 * MARGIN;
    double rows = node.rows().isEmpty() ? 0 : node.rows().size() * Captions.ROW_HEIGHT + 12;
    double height = Captions.TITLE_HEIGHT + rows;
    switch (node.shape()) {
      case "initial" -> added.setDimensions(12, 12);
      case "history" -> added.setDimensions(32, 32);
      case "pop" -> added.setDimensions(44, 24);
      case "composite", "parallel", "region" -> contain(added, width, height);
      default -> added.setDimensions(Math.max(width, 84), height);
    }
  }

  private Wire wire(Figure.Link link, List<Row> rows) {
    ElkNode from = nodes.get(link.from());
    ElkNode to = nodes.get(link.to());
    List<ElkEdge> edges = new ArrayList<>(List.of(ElkGraphUtil.createSimpleEdge(from, to)));
    ElkNode container = edges.get(0).getContainingNode();
    ElkShape label = null;
    if (container.hasProperty(LayeredOptions.WRAPPING_STRATEGY) && !from.equals(to)) {
      // ELK drops a labelled edge that wraps to the next line, so the label becomes a node on it.
      ElkNode stop = ElkGraphUtil.createNode(container);
      edges.get(0).getTargets().set(0, stop);
      edges.add(ElkGraphUtil.createSimpleEdge(stop, to));
      label = stop;
    } else if (!rows.isEmpty()) {
      label = ElkGraphUtil.createLabel(rows.get(0).text(), edges.get(0));
      label.setProperty(CoreOptions.EDGE_LABELS_INLINE, !from.equals(to));
    }
    if (label == null || rows.isEmpty()) {
      return new Wire(edges, null, container);
    }
    label.setDimensions(Captions.width("", rows) + 10, rows.size() * Captions.ROW_HEIGHT + 4);
    return new Wire(edges, label, container);
  }

  /** Layers of states and of labels alternate. */
  private static void fold(ElkNode container, int perLine) {
    int layers = 2 * container.getChildren().size();
    List<Integer> cuts =
        IntStream.iterate(2 * perLine, cut -> cut < layers, cut -> cut + 2 * perLine)
            .boxed()
            .toList();
    container
        .setProperty(LayeredOptions.WRAPPING_STRATEGY, WrappingStrategy.MULTI_EDGE)
        .setProperty(LayeredOptions.WRAPPING_CUTTING_STRATEGY, CuttingStrategy.MANUAL)
        .setProperty(LayeredOptions.WRAPPING_CUTTING_CUTS, cuts)
        .setProperty(LayeredOptions.WRAPPING_MULTI_EDGE_IMPROVE_CUTS, false);
  }

  private void contain(ElkNode node, double headerWidth, double headerHeight) {
    configure(node);
    node.setProperty(
        CoreOptions.PADDING, new ElkPadding(headerHeight + 12, MARGIN, MARGIN, MARGIN));
    node.setProperty(CoreOptions.NODE_SIZE_CONSTRAINTS, EnumSet.of(SizeConstraint.MINIMUM_SIZE));
    // In a vertical layout, ELK swaps the width and height of a container's minimum size.
    node.setProperty(
        CoreOptions.NODE_SIZE_MINIMUM,
        direction.isVertical() ? new KVector(0, headerWidth) : new KVector(headerWidth, 0));
  }

  private void configure(ElkNode container) {
    container
        .setProperty(CoreOptions.ALGORITHM, LayeredOptions.ALGORITHM_ID)
        .setProperty(CoreOptions.DIRECTION, direction)
        .setProperty(CoreOptions.HIERARCHY_HANDLING, HierarchyHandling.INCLUDE_CHILDREN)
        .setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.DEPTH_FIRST)
        .setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED)
        .setProperty(LayeredOptions.SPACING_NODE_NODE, 24.0)
        .setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 18.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0)
        .setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0)
        .setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 18.0);
    if (tangled) {
      // Depth first keeps arrows pointing one way, but spreads a dense chart over hundreds of
      // layers.
      container
          .setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.GREEDY)
          .setProperty(LayeredOptions.THOROUGHNESS, 1);
    }
  }
}
