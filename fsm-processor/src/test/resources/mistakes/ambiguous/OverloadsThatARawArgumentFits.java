import dev.detent.annotations.*;
import java.util.*;

@StateMachine(events = Integer.class, context = List.class)
final class Door {
  private record Key() {}

  @State(id = 1)
  static class Shut {
    @OnEvent(Integer.class)
    //^ error: [fsm:ambiguous] "hang" could mean hang(List) or hang(Collection). Rename one.
    void hang(List<Key> keys) {}

    void hang(Collection<String> coats) {}
  }
}
