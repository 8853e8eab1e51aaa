package dev.detent.processor.write;

import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.detent.processor.model.Call;
import dev.detent.processor.model.Hook;
import dev.detent.processor.model.Tree;
import dev.detent.processor.model.Trigger;
import dev.detent.processor.plan.Plan;
import dev.detent.processor.resolve.ResolvedChart;
import dev.detent.processor.write.Methods.Header;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes {@code update}, {@code fixedUpdate} and {@code lateUpdate}, for those that have hooks. */
final class Ticks {
  private static final ParameterSpec DELTA =
      ParameterSpec.builder(TypeName.FLOAT, "deltaSeconds").build();

  private final Plan plan;
  private final ResolvedChart machine;
  private final Tree tree;
  private final Names names;
  private final Methods methods;
  private final UserCalls calls;
  private final Handlers polled;

  Ticks(Plan plan, Names names, Methods methods, UserCalls calls, Handlers polled) {
    this.plan = plan;
    this.polled = polled;
    this.machine = plan.machine();
    this.tree = machine.tree();
    this.names = names;
    this.methods = methods;
    this.calls = calls;
  }

  List<MethodSpec> write() {
    List<MethodSpec> ticks = new ArrayList<>();
    add(ticks, Hook.UPDATE, "update", "endUpdate(deltaSeconds)");
    add(ticks, Hook.FIXED_UPDATE, "fixedUpdate", "endTick()");
    add(ticks, Hook.LATE_UPDATE, "lateUpdate", "endTick()");
    return ticks;
  }

  private void add(List<MethodSpec> ticks, Hook hook, String name, String end) {
    List<Code> hooks = new ArrayList<>();
    Call ofRoot = machine.root().hooks().get(hook);
    if (ofRoot != null) {
      hooks.add(calls.statement(ofRoot, Scope.NO_EVENT));
    }
    int width = tree.width(Tree.ROOT);
    for (int lane = 0; lane < width; lane++) {
      Header header = Header.of(names.method(name + "InLane" + lane), TypeName.VOID, DELTA);
      Switch leaves = leaves(lane, hook, name, header);
      if (!leaves.isEmpty()) {
        Code code = leaves.write(Code.EMPTY);
        hooks.add(width == 1 ? code : Code.plain("$L;\n", methods.define(header, code).call()));
      }
    }
    if (!hooks.isEmpty()) {
      ticks.add(
          MethodSpec.methodBuilder(name)
              .addAnnotation(Override.class)
              .addModifiers(Modifier.PUBLIC)
              .addParameter(DELTA)
              .beginControlFlow("if (beginTick(deltaSeconds))")
              .beginControlFlow("try")
              .addCode(Code.all(hooks).block())
              .nextControlFlow("catch ($T failure)", Throwable.class)
              .addStatement("throw fail(failure, null)")
              .endControlFlow()
              .addStatement(end)
              .endControlFlow()
              .build());
    }
  }

  /** Each leaf runs the hooks of its ancestors in the same lane, then its own. */
  private Switch leaves(int lane, Hook hook, String name, Header header) {
    Switch leaves = new Switch(header, names.active(lane), methods);
    Map<Integer, Chain> chains = new HashMap<>();
    Map<Integer, Code> cases = new HashMap<>();
    for (int state = Tree.ROOT + 1; state < tree.size(); state++) {
      if (tree.lane(state) != lane) {
        continue;
      }
      Chain chain = chains.get(tree.parent(state));
      Call own = machine.node(state).hooks().get(hook);
      if (own != null) {
        Code call = calls.statement(own, Scope.NO_EVENT);
        chain =
            new Chain(
                state,
                chain == null
                    ? call
                    : Code.plain(
                        "$L;\n",
                        methods
                            .define(
                                Header.of(names.method(name, state), TypeName.VOID, DELTA)
                                    .in(state, 1),
                                Code.all(chain.code(), call))
                            .call()));
      }
      if (chain != null) {
        chains.put(state, chain);
        if (tree.isLeaf(state)) {
          int poller =
              hook == Hook.UPDATE && !plan.hasRegions() ? plan.handler(state, Trigger.POLLED) : -1;
          // Leaves below the same hook and polled transitions do the same.
          int owner = Math.max(chain.innermost(), poller);
          Code hooks = chain.code();
          leaves.add(
              names.constant(state),
              owner,
              poller < 0
                  ? hooks
                  : cases.computeIfAbsent(owner, unused -> thenPoll(hooks, owner, poller)));
        }
      }
    }
    return leaves;
  }

  /** Polling right after the hooks spares each frame a second switch on the state. */
  private Code thenPoll(Code hooks, int owner, int poller) {
    Code poll =
        Code.when(
            Code.of("endHooks()").throwingAnything(),
            Code.statement("endPoll($L)", polled.ask(owner, poller)));
    Header header =
        Header.of(names.method("updateAndPoll", owner), TypeName.VOID, DELTA).in(owner, 1);
    return Code.plain("$L;\n", methods.define(header, Code.all(hooks, poll)).call());
  }

  /** A statement that runs all the hooks of a lane down to one state's. */
  private record Chain(int innermost, Code code) {}
}
