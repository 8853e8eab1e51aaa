import dev.detent.annotations.*;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
@SuppressWarnings("fsm:stack-grows")
final class Door {
  sealed interface Event {}
  record Push() implements Event {}
  record Resume() implements Event {}
  record Halt() implements Event {}
  record Back() implements Event {}

  @State(id = 1)
  @OnEvent(value = Push.class, to = Moving.class)
  @OnEvent(value = Resume.class, to = Moving.Last.class)
  @OnEvent(value = Back.class, to = Pop.class)
  static class Shut {}

  @State(id = 2, initial = Moving.Slow.class)
  @OnEvent(value = Halt.class, to = Shut.class, push = true)
  static class Moving {
    @History(id = 3) static class Last {}

    @State(id = 4) @After(value = 1, to = Fast.class)
    static class Slow { @OnEnter void creak(Push push) {} }

    @State(id = 5) @After(value = 1, to = Coasting.class)
    static class Fast { @OnEnter void hum(Resume resume) {} @OnExit void brake(Halt halt) {} }

    @State(id = 6)
    static class Coasting { @OnEnter void glide(Back back) {} }
  }
}
