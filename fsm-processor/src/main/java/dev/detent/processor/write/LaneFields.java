package dev.detent.processor.write;

import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Tree;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/**
 * Writes the lanes after the first. They are fields, which unlike an array need no bounds checks
 * and no loop to commit them.
 */
final class LaneFields {
  private final Names names;
  private final int width;

  LaneFields(ResolvedChart machine, Names names) {
    this.names = names;
    width = machine.tree().width(Tree.ROOT);
  }

  /** The statement that makes a step's change to a further lane final. */
  static Code keep(Names names, int lane) {
    return Code.statement("$L = $L", names.stable(lane), names.active(lane));
  }

  List<FieldSpec> fields() {
    List<FieldSpec> fields = new ArrayList<>();
    for (int lane = 1; lane < width; lane++) {
      fields.add(field(names.active(lane), "The innermost active state of lane $L.\n", lane));
      fields.add(field(names.stable(lane), "Lane $L after the last completed step.\n", lane));
    }
    return fields;
  }

  private static FieldSpec field(String name, String javadoc, int lane) {
    return FieldSpec.builder(TypeName.INT, name, Modifier.PRIVATE)
        .addJavadoc(javadoc, lane)
        .initializer("NONE")
        .build();
  }

  /** The methods through which the runtime reaches a lane by its number. */
  List<MethodSpec> accessors(Methods methods) {
    if (width == 1) {
      return List.of();
    }
    Header activate =
        Header.of("activate", TypeName.VOID, Selections.number("lane"), Selections.number("state"));
    return List.of(
        getter("active", names::active, methods),
        getter("stable", names::stable, methods),
        byLane(
            activate,
            lane -> Code.statement("$L = state", names.active(lane)),
            Code.statement("activate(state)"),
            methods),
        Methods.override(
            Header.of("keepFurtherLanes", TypeName.VOID),
            Code.all(IntStream.range(1, width).mapToObj(lane -> keep(names, lane)).toList())));
  }

  private MethodSpec getter(String name, IntFunction<String> field, Methods methods) {
    return byLane(
        Header.of(name, TypeName.INT, Selections.number("lane")),
        lane -> Code.of("$L", field.apply(lane)),
        Code.of("$L()", name),
        methods);
  }

  private MethodSpec byLane(Header header, IntFunction<Code> further, Code first, Methods methods) {
    Switch lanes = new Switch(header, "lane", methods);
    for (int lane = 1; lane < width; lane++) {
      lanes.add(String.valueOf(lane), lane, further.apply(lane));
    }
    return Methods.override(header, lanes.write(first));
  }
}
