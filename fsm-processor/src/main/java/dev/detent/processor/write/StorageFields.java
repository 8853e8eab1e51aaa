package dev.detent.processor.write;

import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.lower.Value.Field;
import dev.detent.processor.lower.Value.Holds;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashMap;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Names and declares the fields that passes have added for timers and histories. */
final class StorageFields {
  private final ResolvedChart chart;
  private final Names names;
  private final Map<String, String> byWantedName = new HashMap<>();

  StorageFields(ResolvedChart chart, Names names) {
    this.chart = chart;
    this.names = names;
  }

  static String letter(int slot) {
    return String.valueOf((char) ('A' + slot));
  }

  String name(Field field) {
    String name =
        switch (field.holds()) {
          case CLOCK -> "clock";
          case NOTHING_DUE_BEFORE -> "nothingDueBefore";
          case DEADLINE -> "deadline" + letter(field.subject());
          case ENTRY_TIME -> "entryTimeOf" + Labels.camelCase(chart.node(field.subject()).name());
          case RECORD ->
              "leafOf" + Labels.camelCase(chart.node(field.subject()).name()) + in(field);
        };
    String wanted = field.stable() ? "stable" + Names.capitalised(name) : name;
    // Two states or histories may differ only in the case or the underscores of their names.
    return byWantedName.computeIfAbsent(field.subject() + wanted, unused -> names.variable(wanted));
  }

  private String in(Field field) {
    return chart.tree().width(chart.tree().parent(field.subject())) == 1
        ? ""
        : "In" + Labels.camelCase(names.labels.ofLane(field.lane()));
  }

  FieldSpec declare(Field field) {
    TypeName type = field.holds() == Holds.RECORD ? TypeName.INT : TypeName.LONG;
    FieldSpec.Builder spec = FieldSpec.builder(type, name(field), Modifier.PRIVATE);
    switch (field.holds()) {
      case CLOCK ->
          spec.addJavadoc(
              "The machine's time in nanoseconds. Deadlines are times on this clock.\n");
      case NOTHING_DUE_BEFORE -> spec.initializer("$T.MAX_VALUE", Long.class);
      case DEADLINE -> spec.initializer("STOPPED");
      case ENTRY_TIME -> {}
      case RECORD -> spec.initializer("NONE");
    }
    return spec.build();
  }
}
