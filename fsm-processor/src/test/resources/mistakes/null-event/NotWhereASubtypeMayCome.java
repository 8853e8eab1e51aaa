import dev.detent.annotations.*;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  interface Event {}
  interface Touch extends Event {}
  interface Loud extends Event {}
  record Kick() implements Touch {}

  abstract static class Listening { @OnEnter void hear(Kick kick) {} }

  @State(id = 1)
  @OnEvent(value = Touch.class, to = Wide.class)
  static class Shut extends Listening { @OnExit void flinch(Loud loud) {} }

  @State(id = 2)
  @After(value = 1, to = Shut.class)
  static class Wide extends Listening {}
}
