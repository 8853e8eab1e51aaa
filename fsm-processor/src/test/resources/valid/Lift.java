import dev.detent.annotations.*;

@StateMachine(initial = Lift.Opening.class)
final class Lift {
  @State(id = 1)
  @Include(value = Slide.class, idOffset = 10)
  @OnDone(to = Closing.class)
  static final class Opening {}

  @State(id = 2)
  @Include(value = Slide.class, idOffset = 20)
  @OnDone(in = Slide.There.class, to = Opening.class)
  static final class Closing {}

  static boolean arrived() {
    return false;
  }

  @Subchart(initial = Slide.Moving.class)
  static final class Slide {
    @State(id = 1)
    @When(guard = "arrived", to = There.class)
    static final class Moving {}

    @State(id = 2, terminal = true)
    static final class There {}
  }
}
