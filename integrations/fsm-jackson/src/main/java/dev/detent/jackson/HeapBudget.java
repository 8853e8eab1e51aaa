package dev.detent.jackson;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import dev.detent.runtime.store.CodecException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An estimate of the memory that reading one document has taken so far. Length alone is no bound:
 * the three characters <code>{},</code> can become hundreds of bytes.
 *
 * <p>Each token first counts as <i>pending</i>, at what it would cost in a tree, since Jackson may
 * be buffering it. Once a value is complete, {@link HeapCharges} replaces the cost of its tokens by
 * the size of the object.
 */
final class HeapBudget {
  /** A save holds a context, the copy that it reads back, and text: a third of the heap each. */
  private static final long LIMIT = Runtime.getRuntime().maxMemory() / 3;

  /** Shorter text with few objects cannot fill a heap, and is read without measuring them. */
  static final int MEASURED_FROM_LENGTH = 1 << 16;

  /** However short the text, the field initialisers of each object may allocate a lot. */
  private static final int MEASURED_FROM_OBJECTS = 200;

  static final int KEY_BYTES = 112;

  private final Map<Class<?>, Object> latest = new HashMap<>();
  private final int bytesPerCharacter;
  private long kept;
  private long pending;

  /** Counted only when the parser moves on, by when the token may have become an object. */
  private long currentToken;

  /** What the collection or array being read takes for each element. */
  private int elementBytes;

  private boolean inPrimitiveArray;

  HeapBudget(String text) {
    kept = isMeasured(text) ? Sizes.of(text) : 0;
    bytesPerCharacter = kept >= 2L * text.length() ? 2 : 1;
  }

  static boolean isMeasured(String text) {
    if (text.length() >= MEASURED_FROM_LENGTH) {
      return true;
    }
    int braces = 0;
    for (int at = text.indexOf('{'); at >= 0; at = text.indexOf('{', at + 1)) {
      if (++braces == MEASURED_FROM_OBJECTS) {
        return true;
      }
    }
    return false;
  }

  /** The budget of the document being read, or a new one where that is not measured. */
  static HeapBudget of(DeserializationContext context) {
    return context.getAttribute(HeapBudget.class) instanceof HeapBudget budget
        ? budget
        : new HeapBudget("");
  }

  void token(JsonToken token, int length) {
    pending += currentToken;
    currentToken =
        switch (token) {
          case START_OBJECT -> 160;
          case START_ARRAY -> 104;
          case END_OBJECT, END_ARRAY -> 0;
          case FIELD_NAME -> KEY_BYTES;
          case VALUE_STRING -> 64 + 2L * length;
          case VALUE_NUMBER_INT -> inPrimitiveArray ? elementBytes : 32 + length;
          case VALUE_NUMBER_FLOAT -> inPrimitiveArray ? elementBytes : 64 + length;
          default -> 8;
        };
    // Jackson makes a string from a buffer of chars, by way of a builder: three copies at once.
    check(token == JsonToken.VALUE_STRING ? (2L + 2L * bytesPerCharacter) * length : 0);
  }

  /** Counts memory that stays in use. */
  void keep(long bytes) {
    kept += bytes;
    check(0);
  }

  /** Notes where a value starts, and what each of its elements will take. */
  Mark begin(int elementBytes, boolean primitiveArray) {
    Mark mark = new Mark(kept, pending, this.elementBytes, inPrimitiveArray);
    this.elementBytes = elementBytes;
    this.inPrimitiveArray = primitiveArray;
    return mark;
  }

  /** The object of the same class that this method was given last. */
  @Nullable Object previousOfItsClass(Object value) {
    return latest.put(value.getClass(), value);
  }

  long keptSince(Mark mark) {
    return kept - mark.kept;
  }

  long pendingSince(Mark mark) {
    return pending - mark.pending;
  }

  /** Replaces what the tokens since the mark were taken to cost by the size of their value. */
  void end(Mark mark, long bytes) {
    elementBytes = mark.elementBytes;
    inPrimitiveArray = mark.inPrimitiveArray;
    pending = mark.pending + elementBytes;
    currentToken = 0;
    keep(bytes);
  }

  private void check(long aboutToBeUsed) {
    if (kept + pending + aboutToBeUsed > LIMIT) {
      throw new CodecException(
          "The JSON would take more than %s MB as objects, which is a third of this JVM's heap."
                  .formatted(LIMIT >> 20)
              + " Store less in one machine, or raise -Xmx.");
    }
  }

  record Mark(long kept, long pending, int elementBytes, boolean inPrimitiveArray) {}
}
