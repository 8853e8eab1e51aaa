import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Bolt.Shot.class})
//     ^ error: [fsm:never-violated] Wide and Shot are active together after: OPEN, INSERT, LOCK.
// | The in of "LOCK [in Inside] -> Shot" of Drawn still holds then. Make it name a state that
// | excludes Wide, such as Shut.
final class Door {
  enum Event { OPEN, LOCK, INSERT }

  @State(id = 1, initial = Leaf.Shut.class) static class Leaf {
    @State(id = 2) @OnEvent(named = "OPEN", in = Bolt.Drawn.class, to = Wide.class) static class Shut {}
    @State(id = 3, terminal = true) static class Wide {}
  }

  @State(id = 4, initial = Bolt.Drawn.class) static class Bolt {
    @State(id = 5) @OnEvent(named = "LOCK", in = Key.Inside.class, to = Shot.class) static class Drawn {}
    @State(id = 6, terminal = true) static class Shot {}
  }

  @State(id = 7, initial = Key.Outside.class) static class Key {
    @State(id = 8) @OnEvent(named = "INSERT", to = Inside.class) static class Outside {}
    @State(id = 9, terminal = true) static class Inside {}
  }
}
