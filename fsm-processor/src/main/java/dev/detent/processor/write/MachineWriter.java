package dev.detent.processor.write;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.Signature;
import dev.detent.processor.model.State;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Header;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Modifier;

/** Puts the generated class together. */
public final class MachineWriter {
  private static final ClassName GENERATED =
      ClassName.get("javax.annotation.processing", "Generated");

  private final ResolvedChart machine;
  private final Names names;
  private final TypeSpec.Builder type;
  private final PublicMembers publicMembers;

  private MachineWriter(ResolvedChart machine, ClassName base) {
    this.machine = machine;
    names = new Names(machine);
    publicMembers = new PublicMembers(machine, names);
    Signature signature = machine.signature();
    type =
        TypeSpec.classBuilder(names.machine)
            .addModifiers(Modifier.FINAL)
            .superclass(ParameterizedTypeName.get(base, names.stateId, names.event))
            .addSuperinterface(
                ParameterizedTypeName.get(
                    signature.persistent() ? Api.PERSISTENT_MACHINE : Api.MACHINE,
                    names.stateId,
                    names.event))
            .alwaysQualify(signature.hiddenNames().toArray(String[]::new))
            .addMethods(publicMembers.methods());
    if (signature.isPublic()) {
      type.addModifiers(Modifier.PUBLIC);
    }
    if (signature.marksGenerated()) {
      type.addAnnotation(
          AnnotationSpec.builder(GENERATED)
              .addMember("value", "$S", "dev.detent.processor.DetentProcessor")
              .build());
    }
    Set<String> warnings = new TreeSet<>(signature.suppressions());
    if (machine.nodes().stream()
        .flatMap(State::calls)
        .anyMatch(
            call ->
                call.receiver() instanceof Call.OnClass onClass
                    && names.isObscured(onClass.type()))) {
      warnings.add("static");
    }
    if (!warnings.isEmpty()) {
      AnnotationSpec.Builder suppressions = AnnotationSpec.builder(SuppressWarnings.class);
      warnings.forEach(warning -> suppressions.addMember("value", "$S", warning));
      type.addAnnotation(suppressions.build());
    }
  }

  /** The dispatcher of a valid machine. */
  public static JavaFile write(Plan plan) {
    ResolvedChart machine = plan.machine();
    MachineWriter writer =
        new MachineWriter(machine, plan.hasRegions() ? Api.PARALLEL_DISPATCHER : Api.DISPATCHER);
    Names names = writer.names;
    Methods methods = new Methods(names);
    UserCalls calls = new UserCalls(machine.signature(), names, methods);
    new Fields(machine, names, writer.type).write(plan, calls);
    Lifecycle lifecycle = new Lifecycle(plan, names, methods, calls);
    Steps steps = new Steps(plan, names, methods, calls, lifecycle);
    Handlers polled = new Handlers(plan, Trigger.POLLED, names, methods, steps);
    writer
        .type
        .addJavadoc(Overview.write(machine))
        .addMethods(new Ticks(plan, names, methods, calls, polled).write())
        .addMethods(new Selections(plan, names, methods, steps).write(polled));
    var plumbing = new Plumbing(plan, names, methods, lifecycle, steps).write();
    methods.addTo(writer.type);
    writer.type.addMethods(plumbing);
    return writer.finish(false, new ChartData(machine, names).write());
  }

  /** The public face of a machine that has errors, so that code which uses it adds no more. */
  public static JavaFile outline(ResolvedChart machine) {
    MachineWriter writer = new MachineWriter(machine, Api.DISPATCHER);
    new Fields(machine, writer.names, writer.type).writeOutline();
    writer
        .type
        .addJavadoc("Only an outline, because the machine has errors.\n")
        .addMethod(
            Methods.override(
                Header.of("enterInitial", TypeName.VOID),
                Code.statement(
                    "throw new $T($S)",
                    IllegalStateException.class,
                    machine.type().simpleName() + " was compiled with errors")));
    return writer.finish(true, new ChartData(machine, writer.names).writeOutline());
  }

  private JavaFile finish(boolean outline, TypeSpec structure) {
    StateIds ids = new StateIds(machine, names);
    type.addMethod(ids.key())
        .addMethod(
            Methods.override(
                Header.of("blueprint", Api.BLUEPRINT),
                Code.statement("return $T.CHART", names.structure)))
        .addType(ids.write(outline))
        .addType(publicMembers.builder())
        .addType(structure);
    return JavaFile.builder(names.machine.packageName(), type.build())
        .skipJavaLangImports(true)
        .build();
  }
}
