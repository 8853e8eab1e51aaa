import dev.detent.annotations.*;
import java.io.IOException;

/** Exceptions that are events too, share a name, or meet overloads and type variables. */
@StateMachine(initial = Root.Failure.class, events = Object.class)
final class Root {
  interface Retryable {}

  static final class Exception extends IOException implements Retryable {
    private static final long serialVersionUID = 1;
  }

  static final class Transition extends RuntimeException implements Retryable {
    private static final long serialVersionUID = 1;
  }

  abstract static class Base<X extends Throwable> {
    @OnError(value = IllegalStateException.class, guard = "isBad")
    void inherited(X cause) {}

    boolean isBad(Throwable cause) { return true; }
    boolean isBad(String text) { return false; }
  }

  @State(id = 1)
  static final class Failure extends Base<RuntimeException> {
    @OnEvent void event(IOException event) throws Throwable {}

    @OnError({Exception.class, Transition.class}) void byInterface(Retryable cause) {}
    @OnError(IOException.class) <T extends IOException> void byVariable(T cause) {}
    @OnError(ArithmeticException.class) void asObject(Object cause) {}
    @OnError(actions = "overloaded") void any(java.lang.Exception cause) {}

    void overloaded(java.lang.Exception cause) {}
    void overloaded(IOException cause) {}
  }
}
