package dev.detent.processor.diagram;

import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Indented text, with the same line ends on every platform. */
final class Lines {
  private static final Set<String> PAIRS = Set.of("[[", "]]", "](", "//", "--");

  private final StringBuilder text = new StringBuilder();
  private int depth;

  void add(String line) {
    text.append("  ".repeat(depth)).append(line).append('\n');
  }

  /** Adds a line, and indents those after it. */
  void open(String line) {
    add(line);
    depth++;
  }

  void close(String line) {
    depth--;
    add(line);
  }

  @Override
  public String toString() {
    return text.toString();
  }

  /**
   * Escapes all that could be markup: everything but letters, digits, some harmless punctuation and
   * an underscore inside a word. Some of that punctuation is markup in pairs, as in {@code
   * [[link]]}.
   */
  static String escapeMarkup(String text, IntFunction<String> escape) {
    int[] points = text.codePoints().toArray();
    IntPredicate inWord = i -> i >= 0 && i < points.length && Character.isLetterOrDigit(points[i]);
    StringBuilder escaped = new StringBuilder(text.length());
    for (int i = 0; i < points.length; i++) {
      if (inWord.test(i)
          || (" ,()[]/!-".indexOf(points[i]) >= 0 && !endsMarkup(points, i))
          || (points[i] == '_' && inWord.test(i - 1) && inWord.test(i + 1))) {
        escaped.appendCodePoint(points[i]);
      } else {
        escaped.append(escape.apply(points[i]));
      }
    }
    return escaped.toString();
  }

  private static boolean endsMarkup(int[] points, int i) {
    return i > 0 && PAIRS.contains(new String(points, i - 1, 2));
  }

  static String escapeXml(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
