package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.util.List;

@StateMachine(events = Object.class, initial = ReturnedTargetsOfEveryShape.Start.class, context = StringBuilder.class)
final class ReturnedTargetsOfEveryShape {
  private sealed interface Next {}
  private sealed interface Some extends Next {}
  abstract static sealed class Base implements Next {}

  abstract static class Forwarder<T> {
    abstract T forward();

    @OnEvent(String.class) T go() { return forward(); }
  }

  @State(id = 1)
  static final class Start extends Forwarder<Box<String>> {
    @Override Box<String> forward() { return new Box<>(List.of("a")); }
  }

  @State(id = 2, data = true)
  record Box<T extends CharSequence>(List<T> target) implements Some {
    @OnEvent(String.class) Level raise() { return Level.HIGH; }

    @State(id = 3)
    static final class Inside {
      @OnEnter void look(Box<?> box, StringBuilder log) { log.append(box.target()); }
    }
  }

  @State(id = 4, data = true)
  enum Level implements Some, Next {
    LOW,
    HIGH;

    @OnEnter void say(StringBuilder log) { log.append(this); }

    @OnEvent Next adopt(Target event) { return event; }
  }

  /** It is an event too, and has no constructor that the machine could call. */
  @State(id = 5, data = true)
  static final class Target extends Base {
    final int size;

    private Target(int size) { this.size = size; }

    @OnEvent(String.class) Only end(StringBuilder log) { log.append(size); return Only.INSTANCE; }
  }

  @State(id = 6, terminal = true) enum Only { INSTANCE }

  static void check() {
    var machine = ReturnedTargetsOfEveryShapeMachine.start(new StringBuilder());
    List.of("", "", new Target(7), "").forEach(machine::fire);
    assertThat(machine.context().toString()).isEqualTo("[a]HIGH7");
    assertThat(machine.isFinished()).isTrue();
  }
}
