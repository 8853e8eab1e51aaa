package dev.detent.processor.write;

import com.squareup.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps the bodies of methods away from JavaPoet, which goes over a file twice and compiles a
 * regular expression for each fragment. In a large machine that was two fifths of the processor's
 * time.
 *
 * <p>JavaPoet gets one line in place of each body, which lists the types and strings in it. So it
 * still chooses the imports and how each is spelt, and {@link #fillIn} reads that back.
 */
final class Bodies {
  private static final String SEPARATOR = "\0";

  /** Starts and ends a stand-in. It differs from run to run, so no text of the user's has it. */
  private final String mark = "\1" + System.identityHashCode(this) + "\1";

  private final List<Body> bodies = new ArrayList<>();

  private record Body(Code code, List<Object> listed) {}

  /** What to give JavaPoet for the whole body of a method. */
  CodeBlock standIn(Code body) {
    if (body.format().isEmpty()) {
      return body.block();
    }
    Set<Object> listed = new LinkedHashSet<>();
    StringBuilder format = new StringBuilder(mark).append(bodies.size());
    for (Object argument : body.arguments()) {
      if (!isPlainText(argument) && listed.add(argument)) {
        format.append(SEPARATOR).append(argument instanceof String ? "$S" : "$T");
      }
    }
    bodies.add(new Body(body, List.copyOf(listed)));
    return CodeBlock.of(format.append(mark).append('\n').toString(), listed.toArray());
  }

  /** Replaces each stand-in in the text of a file with its body. */
  String fillIn(String file) {
    StringBuilder out = new StringBuilder();
    int from = 0;
    for (int start = file.indexOf(mark); start >= 0; start = file.indexOf(mark, from)) {
      int line = file.lastIndexOf('\n', start) + 1;
      int end = file.indexOf(mark, start + mark.length());
      String[] parts = file.substring(start + mark.length(), end).split(SEPARATOR, -1);
      Body body = bodies.get(Integer.parseInt(parts[0]));
      Map<Object, String> spellings = new HashMap<>();
      for (int i = 1; i < parts.length; i++) {
        spellings.put(body.listed().get(i - 1), parts[i]);
      }
      List<String> arguments = new ArrayList<>();
      for (Object argument : body.code().arguments()) {
        arguments.add(
            isPlainText(argument)
                ? "\"" + argument + "\""
                : Objects.requireNonNull(spellings.get(argument)));
      }
      out.append(file, from, line);
      new Layout(out, start - line).print(body.code().format(), arguments);
      from = end + mark.length() + 1;
    }
    return out.append(file, from, file.length()).toString();
  }

  /** Whether it is a string that needs no escapes. */
  private static boolean isPlainText(Object argument) {
    if (!(argument instanceof String text)) {
      return false;
    }
    for (int i = 0; i < text.length(); i++) {
      if (!Character.isLetterOrDigit(text.charAt(i)) && text.charAt(i) != '_') {
        return false;
      }
    }
    return true;
  }
}
