package dev.detent.jackson;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.util.Locale;

/** Reads a document's clock. */
final class Times {
  // Tools that rewrite a time may give it any of ISO 8601's offsets, or a space for its T.
  private static final DateTimeFormatter ANY_OFFSET =
      new DateTimeFormatterBuilder()
          .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
          .appendPattern("[XXX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  /** The longest form that is written, less its Z. A zero stands for any digit. */
  private static final String WRITTEN = "0000-00-00T00:00:00.000000000";

  private static final int SECONDS_END = WRITTEN.indexOf('.');

  private Times() {}

  /** Throws a {@link DateTimeException} if the text is not a time. */
  static Instant parse(String text) {
    if (!isAsWritten(text)) {
      return ANY_OFFSET.parse(text.replace(' ', 'T'), Instant::from);
    }
    // The formatter would take a third of the time of reading a small machine.
    int nanos = 0;
    for (int i = SECONDS_END + 1; i < WRITTEN.length(); i++) {
      nanos = 10 * nanos + (i < text.length() - 1 ? text.charAt(i) - '0' : 0);
    }
    return LocalDateTime.of(
            Integer.parseInt(text, 0, 4, 10),
            Integer.parseInt(text, 5, 7, 10),
            Integer.parseInt(text, 8, 10, 10),
            Integer.parseInt(text, 11, 13, 10),
            Integer.parseInt(text, 14, 16, 10),
            Integer.parseInt(text, 17, 19, 10),
            nanos)
        .toInstant(ZoneOffset.UTC);
  }

  private static boolean isAsWritten(String text) {
    int length = text.length() - 1;
    if (length < SECONDS_END || length > WRITTEN.length() || text.charAt(length) != 'Z') {
      return false;
    }
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      if (WRITTEN.charAt(i) == '0' ? c < '0' || c > '9' : c != WRITTEN.charAt(i)) {
        return false;
      }
    }
    return true;
  }
}
