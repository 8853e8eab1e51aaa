import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { GO }

  @State(id = 1)
  @OnEvent(named = "GO", to = Open.class)
  @After(value = 5, to = Open.class)
  static final class Shut {}

  @State(id = 2)
  //^ error: [fsm:missing-data] Wide carries data, but "GO" of Shut enters it, as the default of
  // | Open, without any. Go there by a method that returns a Wide, or remove data = true.
  @OnEvent(named = "GO", to = Shut.class)
  static final class Open {
    @State(id = 3, data = true)
    record Wide(int angle) {}
  }
}
