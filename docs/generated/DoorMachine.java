package dev.detent.examples.door;

import dev.detent.runtime.Chart;
import dev.detent.runtime.Machine;
import dev.detent.runtime.MachineBuilder;
import dev.detent.runtime.MachineListener;
import dev.detent.runtime.Outcome;
import dev.detent.runtime.StateKey;
import dev.detent.runtime.spi.Blueprint;
import dev.detent.runtime.spi.ChartBuilder;
import dev.detent.runtime.spi.Dispatcher;
import java.util.Objects;
import javax.annotation.processing.Generated;

/**
 * The state machine that {@link Door} describes. Edit that class and its states, not this one.
 *
 * <p>A trigger is a switch on the active state, which leads to that state's method. A step there
 * reads from top to bottom: {@code begin} names where it leads, the states {@code exit}, the actions
 * run, {@code took} tells the listeners, the states {@code enter}, and {@code commit} makes it final.
 * An exception before the commit undoes it. For {@code canFire}, {@code begin} answers false.
 *
 * <table>
 * <caption>Transitions</caption>
 * <tr><th>Name<th>From<th>On<th>To
 * <tr><td>LOCKED_TO_UNLOCKED<td>{@link Door.Locked}<td>TurnKey [keyFits] / unlock<td>{@link Door.Unlocked}
 * <tr><td>UNLOCKED_TO_OPENED<td>{@link Door.Unlocked}<td>TurnHandle<td>{@link Door.Opened}
 * <tr><td>OPENED_TO_CLOSED<td>{@link Door.Opened}<td>Push<td>{@link Door.Closed}
 * <tr><td>CLOSED_TO_OPENED<td>{@link Door.Closed}<td>TurnHandle<td>{@link Door.Opened}
 * <tr><td>CLOSED_TO_LOCKED<td>{@link Door.Closed}<td>TurnKey<td>{@link Door.Locked}
 * </table>
 */
@Generated("dev.detent.processor.DetentProcessor")
public final class DoorMachine extends Dispatcher<DoorMachine.StateId, Door.Event> implements Machine<DoorMachine.StateId, Door.Event> {
  private static Door.Locked locked;

  private static Door.Opened opened;

  private static volatile boolean sharedObjectsBuilt;

  private final Lock context;

  private DoorMachine(Lock context, MachineListener<? super StateId, ? super Door.Event> listener) {
    super(listener);
    this.context = Objects.requireNonNull(context, "context");
    if (!sharedObjectsBuilt) {
      buildSharedObjects();
    }
  }

  /**
   * Creates a machine and enters its initial states.
   */
  public static DoorMachine start(Lock context) {
    DoorMachine machine = new DoorMachine(context, null);
    machine.launch();
    return machine;
  }

  /**
   * Prepares a machine that has listeners, or that carries on from stored states.
   */
  public static Builder builder(Lock context) {
    return new Builder(context);
  }

  /**
   * The structure of this machine as plain data.
   */
  public static Chart chart() {
    return Structure.get().asChart();
  }

  /**
   * The data that this machine works on.
   */
  public Lock context() {
    return context;
  }

  /**
   * Not a static initialiser, because that of a state's class may itself start a machine.
   */
  private static void buildSharedObjects() {
    locked = new Door.Locked();
    opened = new Door.Opened();
    sharedObjectsBuilt = true;
  }

  @Override
  public Outcome fire(Door.Event event) {
    if (!beginEvent(event)) {
      return postpone(event);
    }
    try {
      return runAfterEvent(event, dispatch(event));
    } catch (Throwable failure) {
      super.callFailed = true;
      throw fail(failure, event);
    }
  }

  @Override
  protected Outcome dispatch(Door.Event event) {
    return switch (active()) {
      case Ordinal.LOCKED -> fireInLocked(event);
      case Ordinal.UNLOCKED -> fireInUnlocked(event);
      case Ordinal.OPENED -> fireInOpened(event);
      case Ordinal.CLOSED -> fireInClosed(event);
      default -> Outcome.UNHANDLED;
    };
  }

  /**
   * What {@link Door.Locked} does with an event.
   */
  private Outcome fireInLocked(Door.Event event) {
    if (event instanceof Door.TurnKey) {
      return fireTurnKeyInLocked(event);
    }
    return Outcome.UNHANDLED;
  }

  private Outcome fireTurnKeyInLocked(Door.Event event) {
    Door.TurnKey turnKey = (Door.TurnKey) event;
    if (locked.keyFits(turnKey, context)) {
      // Locked -> Unlocked
      if (begin(Ordinal.UNLOCKED)) {
        exit(Ordinal.LOCKED, ROOT);
        locked.unlock(context);
        took(Transition.LOCKED_TO_UNLOCKED, event);
        enter(Ordinal.UNLOCKED);
        commit();
      }
      return Outcome.HANDLED;
    }
    return Outcome.REFUSED;
  }

  /**
   * What {@link Door.Unlocked} does with an event.
   */
  private Outcome fireInUnlocked(Door.Event event) {
    if (event instanceof Door.TurnHandle) {
      return fireTurnHandleInUnlocked(event);
    }
    return Outcome.UNHANDLED;
  }

  private Outcome fireTurnHandleInUnlocked(Door.Event event) {
    // Unlocked -> Opened
    if (begin(Ordinal.OPENED)) {
      exit(Ordinal.UNLOCKED, ROOT);
      took(Transition.UNLOCKED_TO_OPENED, event);
      enterOpened();
      commit();
    }
    return Outcome.HANDLED;
  }

  /**
   * What {@link Door.Opened} does with an event.
   */
  private Outcome fireInOpened(Door.Event event) {
    if (event instanceof Door.Push) {
      return firePushInOpened(event);
    }
    return Outcome.UNHANDLED;
  }

  private Outcome firePushInOpened(Door.Event event) {
    // Opened -> Closed
    if (begin(Ordinal.CLOSED)) {
      exit(Ordinal.OPENED, ROOT);
      took(Transition.OPENED_TO_CLOSED, event);
      enter(Ordinal.CLOSED);
      commit();
    }
    return Outcome.HANDLED;
  }

  private void enterOpened() {
    activate(Ordinal.OPENED);
    opened.creak(context);
    enter(Ordinal.OPENED);
  }

  /**
   * What {@link Door.Closed} does with an event.
   */
  private Outcome fireInClosed(Door.Event event) {
    if (event instanceof Door.TurnHandle) {
      return fireTurnHandleInClosed(event);
    }
    if (event instanceof Door.TurnKey) {
      return fireTurnKeyInClosed(event);
    }
    return Outcome.UNHANDLED;
  }

  private Outcome fireTurnHandleInClosed(Door.Event event) {
    // Closed -> Opened
    if (begin(Ordinal.OPENED)) {
      exit(Ordinal.CLOSED, ROOT);
      took(Transition.CLOSED_TO_OPENED, event);
      enterOpened();
      commit();
    }
    return Outcome.HANDLED;
  }

  private Outcome fireTurnKeyInClosed(Door.Event event) {
    // Closed -> Locked
    if (begin(Ordinal.LOCKED)) {
      exit(Ordinal.CLOSED, ROOT);
      took(Transition.CLOSED_TO_LOCKED, event);
      enter(Ordinal.LOCKED);
      commit();
    }
    return Outcome.HANDLED;
  }

  @Override
  protected void enterInitial() {
    beginStart(Ordinal.LOCKED);
    enter(Ordinal.LOCKED);
    commit();
  }

  @Override
  protected Object key(int state) {
    return StateId.ALL[state];
  }

  @Override
  protected Blueprint blueprint() {
    return Structure.get();
  }

  /**
   * The states, in chart order.
   */
  public enum StateId implements StateKey {
    LOCKED(1, Door.Locked.class),

    UNLOCKED(2, Door.Unlocked.class),

    OPENED(3, Door.Opened.class),

    CLOSED(4, Door.Closed.class);

    private static final StateId[] ALL = values();

    private final int id;

    private final Class<?> type;

    StateId(int id, Class<?> type) {
      this.id = id;
      this.type = type;
    }

    /**
     * The state with this id or former id; an unknown one is an IllegalArgumentException.
     */
    public static StateId ofId(int id) {
      return ALL[Structure.get().indexOf(id)];
    }

    @Override
    public int id() {
      return id;
    }

    @Override
    public Class<?> type() {
      return type;
    }
  }

  /**
   * Attaches listeners, then starts or resumes a machine.
   */
  public static final class Builder implements MachineBuilder<StateId, Door.Event, DoorMachine> {
    private final Lock context;

    private MachineListener<? super StateId, ? super Door.Event> listener;

    private Builder(Lock context) {
      this.context = context;
    }

    @Override
    public Builder listener(MachineListener<? super StateId, ? super Door.Event> listener) {
      this.listener = DoorMachine.<StateId, Door.Event>both(this.listener, listener);
      return this;
    }

    @Override
    public DoorMachine start() {
      DoorMachine machine = new DoorMachine(context, listener);
      machine.launch();
      return machine;
    }

    /**
     * Creates a machine in these leaves. No hook runs, and timers start afresh.
     */
    public DoorMachine resumeIn(StateId... states) {
      DoorMachine machine = new DoorMachine(context, listener);
      machine.resume(states);
      return machine;
    }

    @Override
    public DoorMachine resumeIn(int... ids) {
      DoorMachine machine = new DoorMachine(context, listener);
      machine.resume(ids);
      return machine;
    }
  }

  /**
   * Each state's {@code StateId.ordinal()}. These are not ids, and are never stored.
   */
  private static final class Ordinal {
    static final int LOCKED = 0;
    static final int UNLOCKED = 1;
    static final int OPENED = 2;
    static final int CLOSED = 3;
  }

  /**
   * Each transition's index in {@code chart()}.
   */
  private static final class Transition {
    static final int LOCKED_TO_UNLOCKED = 0;
    static final int UNLOCKED_TO_OPENED = 1;
    static final int OPENED_TO_CLOSED = 2;
    static final int CLOSED_TO_OPENED = 3;
    static final int CLOSED_TO_LOCKED = 4;
  }

  /**
   * The chart as data, built on first use.
   */
  private static final class Structure {
    private static volatile Blueprint chart;

    static Blueprint get() {
      return chart != null ? chart : keepFirst(describe());
    }

    private static synchronized Blueprint keepFirst(Blueprint built) {
      chart = chart != null ? chart : built;
      return chart;
    }

    private static Blueprint describe() {
      ChartBuilder chart = new ChartBuilder("DoorMachine", "DOOR", Door.class, Door.Event.class,
          Lock.class);
      chart.event("Push", Door.Push.class);
      chart.event("TurnHandle", Door.TurnHandle.class);
      chart.event("TurnKey", Door.TurnKey.class);
      chart.root().initial(Ordinal.LOCKED);
      chart.state(StateId.LOCKED, ROOT);
      chart.state(StateId.UNLOCKED, ROOT);
      chart.state(StateId.OPENED, ROOT).hook(Chart.Hook.ENTER, "creak");
      chart.state(StateId.CLOSED, ROOT);
      chart.on(Ordinal.LOCKED, Door.TurnKey.class).guard("keyFits").actions("unlock")
          .to(Ordinal.UNLOCKED);
      chart.on(Ordinal.UNLOCKED, Door.TurnHandle.class).to(Ordinal.OPENED);
      chart.on(Ordinal.OPENED, Door.Push.class).to(Ordinal.CLOSED);
      chart.on(Ordinal.CLOSED, Door.TurnHandle.class).to(Ordinal.OPENED);
      chart.on(Ordinal.CLOSED, Door.TurnKey.class).to(Ordinal.LOCKED);
      return chart.build();
    }
  }
}
