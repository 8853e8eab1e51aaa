package dev.detent.benchmarks.peers;

import dev.detent.benchmarks.Counters;
import dev.detent.benchmarks.Player;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import kotlin.Unit;
import kotlin.coroutines.Continuation;
import kotlin.jvm.JvmClassMappingKt;
import kotlin.reflect.KClass;
import org.jspecify.annotations.Nullable;
import ru.nsk.kstatemachine.event.Event;
import ru.nsk.kstatemachine.event.EventMatcher;
import ru.nsk.kstatemachine.state.ChildMode;
import ru.nsk.kstatemachine.state.DefaultState;
import ru.nsk.kstatemachine.state.IState;
import ru.nsk.kstatemachine.state.State;
import ru.nsk.kstatemachine.statemachine.CreationArguments;
import ru.nsk.kstatemachine.statemachine.CreationArgumentsKt;
import ru.nsk.kstatemachine.statemachine.StateMachine;
import ru.nsk.kstatemachine.statemachine.StateMachineKt;
import ru.nsk.kstatemachine.transition.DefaultTransition;
import ru.nsk.kstatemachine.transition.Transition;
import ru.nsk.kstatemachine.transition.TransitionParams;
import ru.nsk.kstatemachine.transition.TransitionType;
import ru.nsk.kstatemachine.transition.UnitGuardedTransitionBuilder;

/**
 * Drives KStateMachine in its lightest form, without the coroutines library. This builds the
 * objects that its Kotlin DSL builds. From Java, a suspending function has a last parameter for the
 * continuation, and one that never suspends just returns its result.
 */
public final class KStateMachinePlayer {
  private static final CreationArguments DEFAULTS =
      CreationArgumentsKt.buildCreationArguments(builder -> Unit.INSTANCE);

  /** An event. Its kind is matched by identity, which costs no more than the DSL's type test. */
  public record Message(Enum<?> kind, int value) implements Event {}

  private KStateMachinePlayer() {}

  /** Builds and starts a machine. Machines cannot share states. */
  public static StateMachine start(Consumer<IState> define) {
    return StateMachineKt.createStdLibStateMachine(
        null,
        ChildMode.EXCLUSIVE,
        true,
        DEFAULTS,
        (machine, continuation) -> {
          define.accept(machine);
          return Unit.INSTANCE;
        });
  }

  /** Adds a state. A parent's first is its initial one. */
  public static State state(IState parent) {
    State state = parent.addState(new DefaultState());
    if (parent.getInitialState() == null) {
      parent.setInitialState(state);
    }
    return state;
  }

  /** Adds a transition, which exits nothing if it has no target. */
  public static Transition<Message> on(State source, Enum<?> kind, @Nullable State target) {
    return source.addTransition(
        new DefaultTransition<>(null, new Kind(kind), TransitionType.LOCAL, null, source, target));
  }

  public static Transition<Message> on(
      State source, Enum<?> kind, Predicate<Message> guard, State target) {
    UnitGuardedTransitionBuilder<Message> builder =
        new UnitGuardedTransitionBuilder<>(null, source);
    builder.setEventMatcher(new Kind(kind));
    builder.setGuard((fired, continuation) -> guard.test(fired.getEvent()));
    builder.setTargetState(target);
    return source.addTransition(builder.build());
  }

  /** Equal events share a message, so that these take no more cache than the constants do. */
  public static Message[] messages(Enum<?>[] events) {
    Map<Enum<?>, Message> made = new HashMap<>();
    return Arrays.stream(events)
        .map(event -> made.computeIfAbsent(event, kind -> new Message(kind, 0)))
        .toArray(Message[]::new);
  }

  public static Player of(StateMachine machine, Message[] messages) {
    return (from, to) -> {
      for (int i = from; i < to; i++) {
        StateMachineKt.processEventBlocking(machine, messages[i], null);
      }
    };
  }

  /** Plays a chart. */
  public static <S extends Enum<S>, E extends Enum<E>> Player of(
      Blueprint<S, E> chart, Counters counters, E[] events) {
    return of(start(root -> define(root, chart, counters)), messages(events));
  }

  private static <S extends Enum<S>, E extends Enum<E>> void define(
      IState root, Blueprint<S, E> chart, Counters counters) {
    Map<S, State> states = new EnumMap<>(chart.stateType());
    for (Blueprint.Group<S> group : chart.groups()) {
      IState parent =
          group.parent() == null ? root : Objects.requireNonNull(states.get(group.parent()));
      for (S child : group.children()) {
        int weight = Blueprint.weight(child);
        State state = state(parent);
        state.addListener(new Hooks(() -> counters.enter(weight), () -> counters.exit(weight)));
        states.put(child, state);
      }
    }
    for (Blueprint.Edge<S, E> edge : chart.edges()) {
      State source = Objects.requireNonNull(states.get(edge.source()));
      Transition<Message> transition = on(source, edge.event(), states.get(edge.target()));
      int action = edge.action();
      if (action != 0) {
        transition.addListener(new Action(() -> counters.act(action)));
      }
    }
  }

  private record Kind(Enum<?> kind) implements EventMatcher<Message> {
    @Override
    public KClass<Message> getEventClass() {
      return JvmClassMappingKt.getKotlinClass(Message.class);
    }

    @Override
    public Object match(Event event, Continuation<? super Boolean> continuation) {
      return event instanceof Message message && message.kind() == kind;
    }
  }

  /** A state's entry and exit hooks. */
  public record Hooks(Runnable entry, Runnable exit) implements IState.Listener {
    @Override
    public Object onEntry(TransitionParams<?> params, Continuation<? super Unit> continuation) {
      entry.run();
      return Unit.INSTANCE;
    }

    @Override
    public Object onExit(TransitionParams<?> params, Continuation<? super Unit> continuation) {
      exit.run();
      return Unit.INSTANCE;
    }

    @Override
    public Object onFinished(TransitionParams<?> params, Continuation<? super Unit> continuation) {
      return Unit.INSTANCE;
    }
  }

  /** A transition's action. */
  public record Action(Runnable action) implements Transition.Listener {
    @Override
    public Object onTriggered(TransitionParams<?> params, Continuation<? super Unit> continuation) {
      action.run();
      return Unit.INSTANCE;
    }

    @Override
    public Object onComplete(
        Set<? extends IState> active,
        TransitionParams<?> params,
        Continuation<? super Unit> continuation) {
      return Unit.INSTANCE;
    }
  }
}
