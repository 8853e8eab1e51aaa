package dev.detent.processor.write;

import com.squareup.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * A piece of Java. Pieces are merged into one format, because JavaPoet compiles a regular
 * expression for each fragment that it writes.
 *
 * @param format JavaPoet's, with no {@code $L} left in it
 */
record Code(String format, List<Object> arguments) {
  static final Code EMPTY = new Code("", List.of());

  /** JavaPoet's format, in which {@code $L} may also stand for another piece. */
  static Code of(String format, Object... arguments) {
    Builder code = new Builder();
    int next = 0;
    int from = 0;
    for (int sign = format.indexOf('$'); sign >= 0; sign = format.indexOf('$', from)) {
      char kind = format.charAt(sign + 1);
      code.format.append(format, from, sign);
      if (kind == 'L' || kind == 'T' || kind == 'S' || kind == 'N') {
        code.add(kind, arguments[next++]);
      } else {
        code.format.append('$').append(kind);
      }
      from = sign + 2;
    }
    if (next != arguments.length) {
      throw new IllegalArgumentException("Unused arguments for " + format);
    }
    code.format.append(format, from, format.length());
    return code.build();
  }

  /** A literal of a user's text. It is in ASCII, so that no encoding of the source changes it. */
  static Code text(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"' || c == '\\') {
        literal.append('\\').append(c);
      } else if (c >= ' ' && c <= '~') {
        literal.append(c);
      } else {
        // The Unicode escape of a line break would end the line.
        literal.append(String.format(Locale.ROOT, c < ' ' ? "\\%03o" : "\\u%04x", (int) c));
      }
    }
    return of("$L", literal.append('"'));
  }

  static Code statement(String format, Object... arguments) {
    return of(format + ";\n", arguments);
  }

  static Code when(Code condition, Code body) {
    return of("if ($L) {\n$>$L$<}\n", condition, body);
  }

  static Code all(List<Code> pieces) {
    return join("", pieces);
  }

  static Code join(String separator, List<Code> pieces) {
    return join(separator, pieces, piece -> piece);
  }

  static <T> Code join(String separator, List<T> items, Function<T, Code> print) {
    if (items.size() == 1) {
      return print.apply(items.get(0));
    }
    Builder joined = new Builder();
    for (int i = 0; i < items.size(); i++) {
      joined.format.append(i > 0 ? separator : "");
      joined.add('L', print.apply(items.get(i)));
    }
    return joined.build();
  }

  CodeBlock block() {
    return CodeBlock.of(format, arguments.toArray());
  }

  private static final class Builder {
    private final StringBuilder format = new StringBuilder();
    private final List<Object> arguments = new ArrayList<>();

    void add(char kind, Object argument) {
      if (argument instanceof Code piece) {
        format.append(piece.format);
        arguments.addAll(piece.arguments);
      } else if (kind == 'L') {
        format.append(argument.toString().replace("$", "$$"));
      } else {
        format.append('$').append(kind);
        arguments.add(argument);
      }
    }

    Code build() {
      return new Code(format.toString(), arguments);
    }
  }
}
