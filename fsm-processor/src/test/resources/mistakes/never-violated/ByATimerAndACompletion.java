import dev.detent.annotations.After;
import dev.detent.annotations.Never;
import dev.detent.annotations.OnDone;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;

@StateMachine(initial = Door.Shut.class)
@Never(Door.Broken.class)
//                ^ error: [fsm:never-violated] Broken is active after: wait 5 ms. Give "done ->
// | Broken" of Shut another target, or remove it.
final class Door {
  @State(id = 1, initial = Shut.Rusting.class)
  @OnDone(to = Broken.class)
  static class Shut {
    @State(id = 2) @After(value = 5, to = Rusted.class) static class Rusting {}
    @State(id = 3, terminal = true) static class Rusted {}
  }

  @State(id = 4, terminal = true) static class Broken {}
}
