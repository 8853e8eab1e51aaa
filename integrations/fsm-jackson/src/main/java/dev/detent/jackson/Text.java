package dev.detent.jackson;

import dev.detent.runtime.store.CodecException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/** What happens to text before it is parsed and after it is written. */
final class Text {
  private Text() {}

  /** Decodes strictly: a replacement character would change the data without a word. */
  static String of(byte[] bytes, int maxLength) {
    if (bytes.length > 3L * maxLength + 3) {
      throw tooLong(bytes.length + " bytes", maxLength);
    }
    int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    Charset charset =
        mark == 0xFEFF || mark == 0xFFFE ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    ByteBuffer input = ByteBuffer.wrap(bytes);
    // Room for a byte-order mark, and for a surrogate pair that crosses the limit.
    CharBuffer text = CharBuffer.allocate((int) Math.min(bytes.length, maxLength + 3L));
    CoderResult result = charset.newDecoder().decode(input, text, true);
    if (result.isOverflow()) {
      throw tooLong(bytes.length + " bytes", maxLength);
    } else if (result.isError()) {
      throw new CodecException(
          "The data is not valid %s at byte %s: it is damaged, cut short or in another encoding."
              .formatted(charset, input.position()));
    }
    return text.flip().toString();
  }

  /** The text without a byte-order mark, if it is within the limit. */
  static String checked(String text, int maxLength) {
    String bare = text.startsWith("\uFEFF") ? text.substring(1) : text;
    if (bare.length() > maxLength) {
      throw tooLong(bare.length() + " characters", maxLength);
    }
    return bare;
  }

  static CodecException tooLong(String size, int maxLength) {
    return new CodecException(
        "The JSON has %s, over the limit of %s characters. JsonCodec.Builder.maxLength raises it."
            .formatted(size, maxLength));
  }

  /** Escapes each half of a surrogate pair that stands alone, since UTF-8 has no bytes for it. */
  static String encodable(String json, int maxLength) {
    if (!hasLoneSurrogate(json)) {
      return json;
    }
    StringBuilder escaped = new StringBuilder();
    json.codePoints()
        .forEach(
            c -> {
              escaped.append(isSurrogate(c) ? "\\u%04X".formatted(c) : Character.toString(c));
              if (escaped.length() > maxLength) {
                throw tooLong("at least " + escaped.length() + " characters", maxLength);
              }
            });
    return escaped.toString();
  }

  private static boolean hasLoneSurrogate(String text) {
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      if (isSurrogate(text.codePointAt(i))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSurrogate(int codePoint) {
    return codePoint >= Character.MIN_SURROGATE && codePoint <= Character.MAX_SURROGATE;
  }

  static String shortened(String text) {
    return text.length() <= 80 ? text : text.substring(0, 77) + "...";
  }
}
