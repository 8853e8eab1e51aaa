package awkward;

import static com.google.common.truth.Truth.assertThat;

import dev.detent.annotations.OnError;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Exceptions that are events too, have awkward names, or meet overloads and type variables. */
@StateMachine(events = Object.class)
final class ExceptionsOfAllShapes {
  static final List<String> calls = new ArrayList<>();

  interface Retryable {}

  static final class Exception extends IOException implements Retryable {
    private static final long serialVersionUID = 1;
  }

  static final class Transition extends RuntimeException implements Retryable {
    private static final long serialVersionUID = 1;
  }

  abstract static class Base<X extends Throwable> {
    @OnError(value = IllegalStateException.class, guard = "isBad")
    void inherited(X cause) { calls.add("inherited"); }

    boolean isBad(Throwable cause) { return true; }
    boolean isBad(String text) { return false; }
  }

  @State(id = 1)
  static final class Failure extends Base<RuntimeException> {
    @OnEvent void rethrow(Throwable event) throws Throwable { throw event; }

    @OnError({Exception.class, Transition.class})
    void byInterface(Retryable cause) { calls.add("interface"); }

    @OnError(IOException.class)
    <T extends IOException> void byVariable(T cause) { calls.add("variable"); }

    @OnError(ArithmeticException.class) void asObject(Object cause) { calls.add("object"); }

    @OnError(actions = "overloaded") void any() {}

    void overloaded(java.lang.Exception cause) { calls.add("wide overload"); }
    void overloaded(IOException cause) { calls.add("narrow overload"); }
  }

  static void check() {
    var machine = ExceptionsOfAllShapesMachine.start();
    List.of(
            new IllegalStateException(),
            new Exception(),
            new Transition(),
            new IOException(),
            new ArithmeticException(),
            new java.lang.Exception())
        .forEach(machine::fire);
    assertThat(calls)
        .containsExactly("inherited", "interface", "interface", "variable", "object", "wide overload")
        .inOrder();
  }
}
