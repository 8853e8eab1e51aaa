package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import java.util.*;

@StateMachine(events = Integer.class, context = List.class)
final class OverloadedGenericHandler {
  @State(id = 1)
  static class Idle {
    @OnEvent(Integer.class) <T> void shift(List<T> items) { items.add(items.remove(0)); }

    void shift(Collection<String> words) { throw new AssertionError(); }
  }

  static void check() {
    List<String> words = new ArrayList<>(List.of("a", "b"));
    OverloadedGenericHandlerMachine.start(words).fire(1);
    assertThat(words).containsExactly("b", "a").inOrder();
  }
}
