import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import java.util.ArrayList;
import java.util.List;

@StateMachine(events = String.class, context = List.class)
public final class Root {
  @State(id = 1)
  static final class Only {
    @OnEvent
    void go(String event, List<Transition> taken) {
      taken.add(new Transition());
    }
  }

  static void check() {
    List<Transition> taken = new ArrayList<>();
    RootMachine.start(taken).fire("go");
    assertThat(taken).hasSize(1);
  }
}
