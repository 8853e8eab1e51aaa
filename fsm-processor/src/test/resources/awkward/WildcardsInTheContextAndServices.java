package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.*;
import java.util.*;
import java.util.function.Consumer;

@StateMachine(events = String.class, context = Consumer.class, services = {HashMap.class, ArrayList.class})
final class WildcardsInTheContextAndServices {
  @State(id = 1)
  @OnEvent(value = String.class, actions = "accept")
  static class Idle {
    @OnEnter void greet(Consumer<? super String> out, Map<String, ?> byName) {}

    @OnExit void leave(Consumer<? super CharSequence> out, HashMap<?, ? extends Number> sizes, List<Long> ids) {}
  }

  static void check() throws Exception {
    List<Object> heard = new ArrayList<>();
    Consumer<Object> out = heard::add;
    WildcardsInTheContextAndServicesMachine.start(out, new HashMap<String, Long>(), new ArrayList<>()).fire("hello");
    assertThat(heard).containsExactly("hello");

    var start = WildcardsInTheContextAndServicesMachine.class.getMethod("start", Consumer.class, HashMap.class, ArrayList.class);
    assertThat(Arrays.stream(start.getGenericParameterTypes()).map(Object::toString).toList())
        .containsExactly(
            "java.util.function.Consumer<? super java.lang.CharSequence>",
            "java.util.HashMap<java.lang.String, ? extends java.lang.Number>",
            "java.util.ArrayList<java.lang.Long>")
        .inOrder();
  }
}
