package dev.detent.runtime.store;

import org.jspecify.annotations.Nullable;

/**
 * Turns a saved machine into text and back. Implementations are thread-safe.
 *
 * @param <E> the event type
 * @param <C> the context type, or {@link Void}
 */
public interface Codec<E, C extends @Nullable Object> {
  /**
   * The text to store.
   *
   * @throws CodecException if the machine cannot be written in a form that {@link #decode} reads
   */
  String encode(Saved<E, C> saved);

  /**
   * The text to store in the place of a machine that {@link #decode} gave. Under {@link
   * #keepingUnknownFields}, a state's new data then gets the unknown fields of what it replaces.
   *
   * @throws CodecException as {@link #encode(Saved)} does
   */
  default String encode(Saved<E, C> saved, Saved<E, C> decoded) {
    return encode(saved);
  }

  /**
   * The machine that the text stands for, with a context of its own.
   *
   * @throws CodecException if the text is not a whole saved machine
   */
  Saved<E, C> decode(String text);

  /**
   * A codec for a release that shares its store with a newer one. Its {@link #decode} accepts
   * fields that the context, the data and the deferred events do not have, and its {@code encode}
   * writes them back when it is given those same objects.
   *
   * @throws UnsupportedOperationException if this codec cannot do that, which is the default
   */
  default Codec<E, C> keepingUnknownFields() {
    throw new UnsupportedOperationException(
        getClass().getName()
            + " cannot keep the fields of a newer release: it must override keepingUnknownFields");
  }
}
