package dev.detent.processor.report;

import java.util.List;
import java.util.Locale;

/** Phrases that several messages need. */
public final class Text {
  private static final int MOST_LISTED = 10;

  private Text() {}

  /** What the user wrote in a string, as it would look between the quotes of a Java literal. */
  public static String escape(String written) {
    StringBuilder escaped = new StringBuilder();
    for (int c : written.codePoints().toArray()) {
      if (c == '"' || c == '\\') {
        escaped.append('\\').appendCodePoint(c);
      } else if (c == '\n') {
        escaped.append("\\n");
      } else if (isUnprintable(c)) {
        for (char unit : Character.toChars(c)) {
          escaped.append(String.format(Locale.ROOT, "\\u%04x", (int) unit));
        }
      } else {
        escaped.appendCodePoint(c);
      }
    }
    return escaped.toString();
  }

  /** This includes all that XML forbids. */
  private static boolean isUnprintable(int codePoint) {
    return switch (Character.getType(codePoint)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          true;
      default -> codePoint == 0xFFFE || codePoint == 0xFFFF;
    };
  }

  /** Such as {@code A, B or C}. A long list is cut short. */
  public static String list(List<String> items, String conjunction) {
    int last = Math.min(items.size() - 1, MOST_LISTED);
    if (last < 1) {
      return String.join("", items);
    }
    String end = last == items.size() - 1 ? items.get(last) : (items.size() - last) + " more";
    return String.join(", ", items.subList(0, last)) + " " + conjunction + " " + end;
  }
}
