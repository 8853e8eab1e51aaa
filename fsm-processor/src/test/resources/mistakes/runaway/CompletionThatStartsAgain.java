import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { OPEN }

  @State(id = 1) @OnEvent(named = "OPEN", to = Swinging.class) static class Shut {}

  @State(id = 2) @OnDone(to = Swinging.class) static class Swinging {
//               ^ warning: [fsm:runaway] The machine would never come to rest, because it takes
// | these transitions over and over: "done -> Swinging" of Swinging. Give one a guard, a delay or
// | another target. It gets there after: OPEN.
    @State(id = 3, terminal = true) static class Swung {}
  }
}
