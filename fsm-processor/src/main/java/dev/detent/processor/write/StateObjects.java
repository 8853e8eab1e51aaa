package dev.detent.processor.write;

import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.detent.processor.model.Call.Checked;
import dev.detent.processor.model.State;
import dev.detent.processor.model.State.Instance;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/**
 * Writes the fields that hold the objects of states, and the code that fills them.
 *
 * <p>The first machine builds the objects that all share. A static initialiser must not: building
 * one initialises the user's class, which may start a machine before the fields are filled.
 */
final class StateObjects {
  private final ResolvedChart chart;
  private final Names names;
  private final UserCalls calls;

  StateObjects(ResolvedChart chart, Names names, Constants constants) {
    this.chart = chart;
    this.names = names;
    calls = new UserCalls(chart, names, constants);
  }

  void addTo(TypeSpec.Builder type, MethodSpec.Builder constructor) {
    List<Code> shared = new ArrayList<>();
    List<Code> own = new ArrayList<>();
    boolean throwsChecked = false;
    for (State state : chart.rootAndStates()) {
      Instance instance = state.instance();
      if (instance != null && !state.data()) {
        String name = names.object(state.index());
        Modifier kind = instance.shared() ? Modifier.STATIC : Modifier.FINAL;
        type.addField(instance.type(), name, Modifier.PRIVATE, kind);
        (instance.shared() ? shared : own)
            .add(
                Code.statement(
                    instance.shared() ? "$L = $L" : "this.$L = $L", name, create(state, instance)));
        throwsChecked |= instance.checked() != Checked.NONE;
      }
    }
    if (!shared.isEmpty()) {
      share(type, constructor, Code.all(shared));
    }
    if (throwsChecked) {
      constructor
          .beginControlFlow("try")
          .addCode(Code.all(own).block())
          .nextControlFlow("catch ($T failure)", Throwable.class)
          .addStatement("throw unchecked(failure, $S)", names.machine.simpleName())
          .endControlFlow();
    } else {
      constructor.addCode(Code.all(own).block());
    }
  }

  private Code create(State state, Instance instance) {
    return Code.of(
        "new $T$L($L)",
        state.type(),
        instance.type() instanceof ParameterizedTypeName ? "<>" : "",
        calls.arguments(instance.arguments(), false, Scope.NO_EVENT));
  }

  private void share(TypeSpec.Builder type, MethodSpec.Builder constructor, Code assignments) {
    String built = names.variable("sharedObjectsBuilt");
    type.addField(TypeName.BOOLEAN, built, Modifier.PRIVATE, Modifier.STATIC, Modifier.VOLATILE);
    type.addMethod(
        MethodSpec.methodBuilder("buildSharedObjects")
            .addJavadoc(
                "Not a static initialiser, because that of a state's class may itself start a machine.\n")
            .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
            .addCode(assignments.block())
            .addStatement("$L = true", built)
            .build());
    constructor
        .beginControlFlow("if (!$L)", built)
        .addStatement("buildSharedObjects()")
        .endControlFlow();
  }
}
