import dev.detent.annotations.After;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class, events = Door.Event.class)
final class Door {
  enum Event { HOLD, RELEASE, SLAM }

  @State(id = 1) @OnEvent(named = "HOLD", push = true, to = Held.class) static class Shut {}
//                                               ^ warning: [fsm:stack-grows] "HOLD -> Held" of Shut
// | pushes an entry, and "SLAM -> Swinging" of Held leads back without popping it, so the stack
// | grows each time round. Return with to = Pop.class, or remove push. It gets there after: HOLD,
// | SLAM, wait 50 ms, HOLD.

  @State(id = 2)
  @OnEvent(named = "RELEASE", to = Pop.class)
  @OnEvent(named = "SLAM", to = Swinging.class)
  static class Held {}

  @State(id = 3) @After(value = 50, to = Shut.class) static class Swinging {}
}
