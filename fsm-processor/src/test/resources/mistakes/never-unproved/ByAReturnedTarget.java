import dev.detent.annotations.Never;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnUpdate;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(parallel = true, events = Door.Event.class)
@Never({Door.Leaf.Wide.class, Door.Alarm.class})
//     ^ warning: [fsm:never-unproved] Wide and Alarm are active together after: GO, unless what
// | open() returns prevents it. Use in = ... so that the chart itself rules it out.
final class Door {
  enum Event { GO }

  sealed interface Next {}

  @State(id = 1, initial = Leaf.Shut.class)
  static final class Leaf {
    @State(id = 2)
    record Shut() implements Next {
      @OnEvent(named = "GO")
      Next open() { return this; }
    }

    @State(id = 3, data = true, terminal = true)
    record Wide(int angle) implements Next {}
  }

  @State(id = 4)
  static final class Alarm {
    @OnUpdate
    void blink() {}
  }
}
