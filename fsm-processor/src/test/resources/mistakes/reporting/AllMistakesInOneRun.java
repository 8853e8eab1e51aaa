import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class, persistent = true)
final class Door {
  enum Event { OPEN, CLOSE }

  @State(id = 1)
  static class Shut {
    int knocks;
    //  ^ error: [fsm:unsaved-field] Shut.knocks can change, but a snapshot does not hold it. Move
    // | it to the context. If it never changes, make it final; if it may
    // | start afresh after a restore, transient.

    @OnEvent(named = "OPEN", guard = "oiled", to = Wide.class) void open() {}
    //                               ^ error: [fsm:unknown-guard] Shut has no guard "oiled". Add
    // | boolean oiled() to it, an ancestor or the context.
    @OnEvent(named = "KNOCK") void knock() {}
    //               ^ error: [fsm:unknown-event] Event has no constant "KNOCK". Name CLOSE or OPEN.
    @OnEnter private void slam() {}
    //^ error: [fsm:inaccessible] Shut.slam() is private, so DoorMachine cannot reach it. Remove
    // | private.
    @OnExit void creak(String sound) {}
    //^ error: [fsm:bad-signature] Shut.creak() has a parameter of type String, which the machine
    // | cannot supply there. It can take an event (Event or a subtype) or Step<Event>.
  }

  @State(id = 1)
  //          ^ error: [fsm:duplicate-id] Wide uses the id 1, which Shut already has. Give each its
  // | own; 2 is free.
  static class Wide {
    @OnEvent(named = "CLOSE", to = String.class) void close() {}
    //                                   ^ error: [fsm:unknown-target] String is not a state of
    // | Door. Name a state, such as Shut.
    @OnEvent(named = "OPEN") void pull() {}
    @OnEvent(named = "OPEN") void push() {}
    //^ error: [fsm:ambiguous] Wide has two transitions that tie: "OPEN / pull" and "OPEN / push".
    // | Give one a lower order or a guard, or remove one.
  }
}
