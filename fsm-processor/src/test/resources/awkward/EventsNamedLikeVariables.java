package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.Allow;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.OnExit;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.util.List;

@StateMachine(events = EventsNamedLikeVariables.Event.class, context = StringBuilder.class, states = EventsNamedLikeVariables.States.Idle.class)
final class EventsNamedLikeVariables {
  sealed interface Event {}
  record Context() implements Event {}
  record Outcome() implements Event {}
  record Int() implements Event {}
  record Idle() implements Event {}

  interface States {
    @State(id = 1)
    class Idle {
      transient int count;

      @OnEvent void context(Context event, StringBuilder log) { log.append(++count); }
      @OnEvent void outcome(Outcome event, StringBuilder log) { log.append(++count); }
      @OnEvent void number(Int event, StringBuilder log) { log.append(++count); }
      @OnEvent void idle(EventsNamedLikeVariables.Idle event, StringBuilder log) { log.append(++count); }
      @Allow("null-event") @OnExit void leave(Context one, Int other, EventsNamedLikeVariables.Idle third) {}
    }
  }

  static void check() {
    var machine = EventsNamedLikeVariablesMachine.start(new StringBuilder());
    List.of(new Context(), new Outcome(), new Int(), new Idle()).forEach(machine::fire);
    assertThat(machine.context().toString()).isEqualTo("1234");
  }
}
