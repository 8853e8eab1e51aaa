import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.Pop;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(events = Door.Event.class, parallel = true)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
final class Door {
  enum Event { OPEN, CLOSE, LOCK, UNLOCK }

  @State(id = 1, initial = Leaf.Shut.class)
  static class Leaf {
    @State(id = 2)
    @OnEvent(named = "OPEN", in = Bolt.Drawn.class, to = Wide.class)
    @OnEvent(named = "CLOSE", to = Pop.class)
//  ^ warning: [fsm:never-taken] "CLOSE -> Pop" of Shut is never taken, because the stack never has
// | an entry for it. Add push = true to a transition that leads to Shut, or name the target. It is
// | there from the start.
    static class Shut {}

    @State(id = 3) @OnEvent(named = "CLOSE", to = Shut.class) static class Wide {}
  }

  @State(id = 10, initial = Bolt.Drawn.class)
  static class Bolt {
    @State(id = 11)
    @OnEvent(named = "LOCK", in = Leaf.Shut.class, to = Shot.class)
    static class Drawn {}

    @State(id = 12) @OnEvent(named = "UNLOCK", to = Drawn.class) static class Shot {}
  }
}
