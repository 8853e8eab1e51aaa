package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import java.util.Arrays;

@StateMachine(events = Integer.class, context = String[].class)
final class ArrayOfTwoBounds {
  @State(id = 1)
  static class Idle {
    @OnEvent(Integer.class) <T extends CharSequence & Comparable<T>> void sort(T[] words) { Arrays.sort(words); }
  }

  static void check() {
    String[] words = {"b", "a"};
    ArrayOfTwoBoundsMachine.start(words).fire(1);
    assertThat(words).asList().containsExactly("a", "b").inOrder();
  }
}
