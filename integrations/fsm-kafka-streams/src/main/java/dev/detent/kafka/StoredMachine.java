package dev.detent.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.detent.runtime.store.CodecException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import org.apache.kafka.common.utils.Bytes;
import org.jspecify.annotations.Nullable;

/**
 * A machine's entry in the store. The key is {@code 'm'} and the record's key; the value is a
 * version byte, the deadline in eight bytes, and the codec's text in UTF-8.
 *
 * @param deadline when its next timer is due, in epoch milliseconds, or {@link #NO_DEADLINE}
 */
record StoredMachine(long deadline, String text) {
  static final long NO_DEADLINE = -1;
  private static final byte PREFIX = 'm';
  private static final byte VERSION = 1;
  private static final int HEADER = 1 + Long.BYTES;

  static Bytes key(byte[] recordKey) {
    return Bytes.wrap(ByteBuffer.allocate(1 + recordKey.length).put(PREFIX).put(recordKey).array());
  }

  /** The record's key, or null if the entry is not a machine's. */
  static byte @Nullable [] recordKey(Bytes key) {
    byte[] bytes = key.get();
    return bytes.length > 0 && bytes[0] == PREFIX
        ? Arrays.copyOfRange(bytes, 1, bytes.length)
        : null;
  }

  static StoredMachine parse(byte[] value) {
    if (value.length > 0 && value[0] != VERSION) {
      throw new CodecException(
          "The stored value has layout version %d, and this release reads only version %d"
              .formatted(Byte.toUnsignedInt(value[0]), VERSION));
    }
    if (value.length < HEADER) {
      throw new CodecException("The stored value is cut short at " + value.length + " bytes");
    }
    ByteBuffer buffer = ByteBuffer.wrap(value).position(1);
    try {
      return new StoredMachine(buffer.getLong(), UTF_8.newDecoder().decode(buffer).toString());
    } catch (CharacterCodingException e) {
      throw new CodecException("The stored value is not UTF-8", e);
    }
  }

  /** The deadline alone, without the cost of the text; none if the header cannot be read. */
  static long deadlineOf(byte[] value) {
    return hasHeader(value) ? ByteBuffer.wrap(value).getLong(1) : NO_DEADLINE;
  }

  static boolean hasHeader(byte[] value) {
    return value.length >= HEADER && value[0] == VERSION;
  }

  byte[] toBytes() {
    ByteBuffer body;
    try {
      body = UTF_8.newEncoder().encode(CharBuffer.wrap(text));
    } catch (CharacterCodingException e) {
      throw new CodecException("The machine holds half a surrogate pair, which UTF-8 cannot", e);
    }
    return ByteBuffer.allocate(HEADER + body.remaining())
        .put(VERSION)
        .putLong(deadline)
        .put(body)
        .array();
  }
}
