package dev.detent.processor.write;

import java.util.Iterator;
import java.util.List;

/** Indents and wraps the format of a {@link Code} as JavaPoet does. */
final class Layout {
  private static final int WIDTH = 100;
  private static final int STEP = 2;

  private final StringBuilder out;
  private int indent;
  private int lineStart;

  /** Where the line may be broken, or -1; and whether a space stands there until it is. */
  private int breakAt = -1;

  private boolean breakIsSpace;

  /** Starts a line at the end of some text, with so many spaces. */
  Layout(StringBuilder out, int indent) {
    this.out = out;
    this.indent = indent;
    lineStart = out.length();
  }

  /** The arguments are the finished text of each {@code $T} and {@code $S}. */
  void print(String format, List<String> arguments) {
    Iterator<String> rest = arguments.iterator();
    int from = 0;
    for (int sign = format.indexOf('$'); sign >= 0; sign = format.indexOf('$', from)) {
      text(format.substring(from, sign));
      char kind = format.charAt(sign + 1);
      switch (kind) {
        case 'T', 'S' -> text(rest.next());
        case '$' -> text("$");
        case '>' -> indent += STEP;
        case '<' -> indent -= STEP;
        case 'W', 'Z' -> mayBreak(kind == 'W');
        default -> throw new IllegalArgumentException("$" + kind + " in " + format);
      }
      from = sign + 2;
    }
    text(format.substring(from));
    if (out.length() > lineStart) {
      text("\n");
    }
  }

  private void text(String text) {
    int from = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
      append(text, from, end);
      breakAt = -1;
      lineStart = out.append('\n').length();
      from = end + 1;
    }
    append(text, from, text.length());
  }

  private void append(String text, int from, int to) {
    if (from == to) {
      return;
    }
    if (out.length() == lineStart) {
      out.append(" ".repeat(indent));
    }
    out.append(text, from, to);
    if (breakAt >= 0 && out.length() - lineStart > WIDTH) {
      out.replace(breakAt, breakAt + (breakIsSpace ? 1 : 0), "\n" + " ".repeat(indent + 2 * STEP));
      lineStart = breakAt + 1;
      breakAt = -1;
    }
  }

  private void mayBreak(boolean isSpace) {
    if (out.length() > lineStart) {
      breakAt = out.length();
      breakIsSpace = isSpace;
      out.append(isSpace ? " " : "");
    }
  }
}
