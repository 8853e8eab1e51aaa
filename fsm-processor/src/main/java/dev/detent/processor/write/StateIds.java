package dev.detent.processor.write;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.FieldSpec;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import com.squareup.javapoet.WildcardTypeName;
import dev.detent.processor.model.State;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes the {@code StateId} enum, whose ordinals are the numbers of the states. */
final class StateIds {
  private static final TypeName CLASS =
      ParameterizedTypeName.get(
          ClassName.get(Class.class), WildcardTypeName.subtypeOf(Object.class));

  private final ResolvedChart machine;
  private final Names names;
  private final String all;
  private final String id;
  private final String type;

  StateIds(ResolvedChart machine, Names names) {
    this.machine = machine;
    this.names = names;
    Set<String> taken = new HashSet<>();
    machine.states().forEach(state -> taken.add(state.name()));
    all = Names.fresh("ALL", taken);
    id = Names.fresh("id", taken);
    type = Names.fresh("type", taken);
  }

  /** An outline names none of the user's classes, which may be out of reach. */
  TypeSpec write(boolean outline) {
    TypeSpec.Builder ids =
        TypeSpec.enumBuilder(names.stateId)
            .addJavadoc("The states, in chart order.\n")
            .addModifiers(Modifier.PUBLIC)
            .addSuperinterface(Api.STATE_KEY);
    for (State state : machine.states()) {
      ids.addEnumConstant(
          state.name(),
          TypeSpec.anonymousClassBuilder(
                  "$L, $T.class", state.id(), outline ? TypeName.OBJECT : state.type())
              .build());
    }
    if (machine.states().isEmpty()) {
      // JavaPoet writes no enum without a constant.
      ids.addEnumConstant(
          "NONE", TypeSpec.anonymousClassBuilder("0, $T.class", Object.class).build());
    }
    return ids.addField(
            FieldSpec.builder(
                    ArrayTypeName.of(names.stateId),
                    all,
                    Modifier.PRIVATE,
                    Modifier.STATIC,
                    Modifier.FINAL)
                .initializer("values()")
                .build())
        .addField(TypeName.INT, id, Modifier.PRIVATE, Modifier.FINAL)
        .addField(CLASS, type, Modifier.PRIVATE, Modifier.FINAL)
        .addMethod(
            MethodSpec.constructorBuilder()
                .addParameter(TypeName.INT, "id")
                .addParameter(CLASS, "type")
                .addStatement("this.$L = id", id)
                .addStatement("this.$L = type", type)
                .build())
        .addMethod(
            MethodSpec.methodBuilder("ofId")
                .addJavadoc(
                    "The state with this id or former id; an unknown one is an IllegalArgumentException.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(names.stateId)
                .addParameter(TypeName.INT, "id")
                .addStatement("return $L[$T.get().indexOf(id)]", all, names.structure)
                .build())
        .addMethod(getter("id", TypeName.INT, id))
        .addMethod(getter("type", CLASS, type))
        .build();
  }

  /** The method by which the runtime finds a constant. */
  MethodSpec key() {
    return Methods.override("key", TypeName.OBJECT)
        .addParameter(TypeName.INT, "state")
        .addStatement("return $T.$L[state]", names.stateId, all)
        .build();
  }

  private static MethodSpec getter(String name, TypeName returns, String field) {
    return MethodSpec.methodBuilder(name)
        .addAnnotation(Override.class)
        .addModifiers(Modifier.PUBLIC)
        .returns(returns)
        .addStatement("return $L", field)
        .build();
  }
}
