package dev.detent.examples.fetch;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.detent.annotations.After;
import dev.detent.annotations.OnEnter;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import java.net.URI;
import java.time.Duration;

/** Downloads a page, and retries twice. There is no context: a body exists only in Loaded. */
@StateMachine(initial = Fetch.Idle.class, events = Fetch.Event.class, services = Fetch.Http.class)
public final class Fetch {
  /** Sends a request, whose answer comes back as a {@link Reply}. */
  public interface Http {
    void request(URI uri);
  }

  public sealed interface Event {}

  public record Get(URI uri) implements Event {}

  public record Reply(URI uri, int status, String body) implements Event {}

  public record Cancel() implements Event {}

  sealed interface Answer permits Loaded, Failed {}

  @OnEvent
  static Loading get(Get get) {
    return new Loading(get.uri(), 0);
  }

  @State(id = 1)
  record Idle() {}

  @State(id = 2, data = true)
  @OnEvent(value = Cancel.class, to = Idle.class)
  record Loading(URI uri, int retries) {
    @OnEnter
    void send(Http http) {
      http.request(uri);
    }

    boolean isAwaited(Reply reply) {
      return reply.uri().equals(uri);
    }

    @OnEvent(guard = "isAwaited")
    Answer arrive(Reply reply) {
      return reply.status() == 200
          ? new Loaded(reply.body())
          : new Failed(uri, retries, "status " + reply.status());
    }

    @After(value = 10, unit = SECONDS)
    Failed timeOut() {
      return new Failed(uri, retries, "no answer");
    }
  }

  @State(id = 3, data = true)
  public record Loaded(String body) implements Answer {}

  @State(id = 4, data = true)
  @OnEvent(value = Cancel.class, to = Idle.class)
  public record Failed(URI uri, int retries, String reason) implements Answer {
    boolean mayRetry() {
      return retries < 2;
    }

    Duration pause() {
      return Duration.ofSeconds(1L << retries);
    }

    @After(delay = "pause", guard = "mayRetry")
    Loading retry() {
      return new Loading(uri, retries + 1);
    }
  }
}
