package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.store.Saved;
import java.util.List;

/** Stores any value, as the context of a machine that does nothing. */
final class Boxes {
  record Box<T>(T value) {}

  @StateMachine(initial = Shelf.Full.class, context = Box.class, persistent = true)
  static final class Shelf {
    @State(id = 1, terminal = true)
    static final class Full {}
  }

  private Boxes() {}

  static <T> JsonCodec.Builder<Void, Box<T>> codec(TypeReference<Box<T>> type) {
    return JsonCodec.builder(ShelfMachine.chart(), Void.class, type);
  }

  static <T> Saved<Void, Box<T>> saved(T value) {
    return new Saved<>(Snapshot.of("ShelfMachine", List.of(1)), new Box<>(value), Loans.START);
  }

  /** The document of a box that holds this JSON. */
  static String document(String value) {
    return "{\"detent\":1,\"machine\":\"ShelfMachine\",\"clock\":\"2026-03-01T12:00:00Z\","
        + "\"active\":[1],\"finished\":false,\"history\":{},\"stack\":[],\"timers\":[],"
        + "\"deferredDue\":false,\"deferred\":[],\"context\":{\"value\":"
        + value
        + "}}";
  }

  /** The same document, made long enough to be read by the mapper that measures its objects. */
  static String padded(String document) {
    return document + " ".repeat(HeapBudget.MEASURED_FROM_LENGTH);
  }

  static <T> T decode(JsonCodec.Builder<Void, Box<T>> codec, String value) {
    return codec.build().decode(document(value)).context().value();
  }

  /** Also checks that a long document reads the same as a short one. */
  static <T> T copy(TypeReference<Box<T>> type, T value) {
    JsonCodec<Void, Box<T>> codec = codec(type).build();
    String json = codec.encode(saved(value));
    Saved<Void, Box<T>> copy = codec.decode(json);
    assertThat(codec.encode(codec.decode(padded(json)))).hasLength(codec.encode(copy).length());
    return copy.context().value();
  }
}
