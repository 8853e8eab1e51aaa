package dev.detent.processor.write;

import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.detent.processor.model.Transition;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.rules.Domain;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * The names of the numbers that generated code hands to the runtime, in a nested class for each
 * sort: {@code Ordinal.LOCKED}, {@code Transition.LOCKED_TO_UNLOCKED}. The compiler puts the
 * numbers in their place, so these classes are never loaded.
 */
final class Constants {
  /** Each field takes two of the 65,535 constants of a class file. */
  private static final int MOST_FIELDS = 20_000;

  private final ResolvedChart chart;
  private final Tree tree;
  private final Names names;
  private final Labels labels;
  private final List<Holder> holders = new ArrayList<>();
  private final List<Holder> transitions = new ArrayList<>();
  private final Holder ordinals;
  private final Holder timers;
  private final Holder slots;
  private final Holder lanes;
  private final Holder laneSets;
  private final Holder gates;

  Constants(ResolvedChart chart, Names names) {
    this.chart = chart;
    this.tree = chart.tree();
    this.names = names;
    labels = names.labels;
    ordinals =
        holder(
            "Ordinal",
            "Each state's {@code StateId.ordinal()}"
                + (chart.histories().isEmpty() ? "" : ", then the histories")
                + ". These are not ids, and are never stored.");
    for (int first = 0; first < chart.transitions().size(); first += MOST_FIELDS) {
      transitions.add(holder("Transition", "Each transition's index in {@code chart()}."));
    }
    timers = holder("Timer", "The timers, in the order that settles equal deadlines.");
    slots =
        holder(
            "Slot",
            "A slot holds one deadline. Timers that never run together share one."
                + (chart.timedStates().isEmpty()
                    ? ""
                    : "\nEach timed state has a further one, for when it was entered."));
    lanes =
        holder(
            "Lane",
            "A lane holds one active leaf. Each region but the first has a lane of its own.");
    laneSets = holder("LanesOf", "The lanes that a state spans, as a set.");
    gates = holder("Gate", "The parallel states past which only the first region to ask is let.");
  }

  private Holder holder(String name, String javadoc) {
    Holder holder = new Holder(name, javadoc);
    holders.add(holder);
    return holder;
  }

  String state(int node) {
    return node == Tree.ROOT
        ? "ROOT"
        : ordinals.constant(node, chart.node(node).name(), "int", () -> String.valueOf(node - 1));
  }

  String transition(Transition transition) {
    int index = transition.index();
    return transitions
        .get(index / MOST_FIELDS)
        .constant(index, labels.ofTransition(transition), "int", () -> String.valueOf(index));
  }

  String timer(Transition timer) {
    int number = chart.timerNumber(timer);
    return timers.constant(number, labels.ofTimer(timer), "int", () -> String.valueOf(number));
  }

  String slot(int slot) {
    return slots.constant(slot, StorageFields.letter(slot), "int", () -> String.valueOf(slot));
  }

  String slotCount(int count) {
    return slots.constant(Integer.MAX_VALUE - 1, "COUNT", "int", () -> String.valueOf(count));
  }

  String stopwatchCount(int count) {
    return slots.constant(Integer.MAX_VALUE, "STOPWATCHES", "int", () -> String.valueOf(count));
  }

  String lane(int lane) {
    return lanes.constant(lane, labels.ofLane(lane), "int", () -> String.valueOf(lane));
  }

  String laneCount() {
    int count = tree.width(Tree.ROOT);
    return lanes.constant(count, "COUNT", "int", () -> String.valueOf(count));
  }

  /** The lanes of the domain's container, or of those of its regions that exit. */
  String lanes(Domain domain) {
    if (domain.lanes() == 0) {
      return laneSets.constant(-1, "NOTHING", "long", () -> "0L");
    }
    if (domain.lanes() == tree.lanes(domain.container())) {
      return lanesOf(domain.container());
    }
    return tree.children(domain.container()).stream()
        .filter(region -> domain.exits(tree, region))
        .map(this::lanesOf)
        .collect(Collectors.joining(" | "));
  }

  private String lanesOf(int state) {
    return laneSets.constant(
        state,
        state == Tree.ROOT ? "ROOT" : chart.node(state).name(),
        "long",
        () ->
            IntStream.range(tree.lane(state), tree.lane(state) + tree.width(state))
                .mapToObj(lane -> "1L << " + lane(lane))
                .collect(Collectors.joining(" | ")));
  }

  /** The runtime knows a parallel state's gate by the lane of its second region. */
  String gate(int state) {
    return gates.constant(
        state, chart.node(state).name(), "int", () -> lane(tree.lane(tree.children(state).get(1))));
  }

  /** The classes of the constants that have been asked for. */
  List<TypeSpec> write() {
    return holders.stream().filter(it -> !it.fields.isEmpty()).map(Holder::write).toList();
  }

  private record Field(String type, String name, String value, String reference) {}

  private final class Holder {
    private final String name;
    private final String javadoc;
    private final Map<Integer, Field> fields = new TreeMap<>();
    private final Set<String> taken = new HashSet<>();

    Holder(String name, String javadoc) {
      this.name = names.nestedClass(name).simpleName();
      this.javadoc = javadoc;
    }

    String constant(int position, String wanted, String type, Supplier<String> value) {
      Field field = fields.get(position);
      if (field == null) {
        // A constant named like the lanes' class would hide it from its neighbours.
        String own =
            Names.fresh(
                wanted.equals(lanes.name) && this != ordinals ? wanted + "_" : wanted, taken);
        field = new Field(type, own, value.get(), name + "." + own);
        fields.put(position, field);
      }
      return field.reference();
    }

    TypeSpec write() {
      // JavaPoet would put an empty line after each field, so it is given them all as one.
      Field first = fields.values().iterator().next();
      StringBuilder rest = new StringBuilder(first.value());
      for (Field field : List.copyOf(fields.values()).subList(1, fields.size())) {
        rest.append(";\nstatic final " + field.type() + " " + field.name() + " = " + field.value());
      }
      TypeName type = first.type().equals("int") ? TypeName.INT : TypeName.LONG;
      return TypeSpec.classBuilder(name)
          .addJavadoc("$L\n", javadoc)
          .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
          .addField(
              FieldSpec.builder(type, first.name(), Modifier.STATIC, Modifier.FINAL)
                  .initializer("$L", rest)
                  .build())
          .build();
    }
  }
}
