import dev.detent.annotations.OnDone;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Step;

@StateMachine(initial = Door.Swinging.class, events = Door.Event.class)
final class Door {
  enum Event { STOP }

  @State(id = 1) @OnEvent(named = "STOP", to = Shut.class) static class Swinging {
    @OnDone(to = Swinging.class) void count(Step<Event> step) {}

    @State(id = 2, terminal = true) static class Swung {}
  }

  @State(id = 3, terminal = true) static class Shut {}
}
