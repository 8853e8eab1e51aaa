package dev.detent.processor.release;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One line of a lock file: a keyword, then flags and attributes, such as {@code timer delay=PT5S
 * to=4,7 repeat}. An attribute is a list of texts. Whatever a text holds, it stays one text.
 */
final class LockLine {
  /** The separators, the escape character, and all that an editor hides or may change. */
  private static final Pattern SPECIAL = Pattern.compile("[,=\\\\\\p{Z}\\p{Cc}\\p{Cf}\\p{Cs}]");

  private static final Pattern ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");

  private final String keyword;
  private final int number;

  /** A flag is an attribute without texts. */
  private final Map<String, List<String>> attributes = new LinkedHashMap<>();

  LockLine(String keyword) {
    this(keyword, 0);
  }

  private LockLine(String keyword, int number) {
    this.keyword = keyword;
    this.number = number;
  }

  /** Reads a line whose words are separated by single spaces. */
  static LockLine parse(String text, int number) {
    List<String> words = List.of(text.split(" ", -1));
    LockLine line = new LockLine(words.get(0), number);
    for (String word : words.subList(1, words.size())) {
      String[] halves = word.split("=", 2);
      List<String> texts = new ArrayList<>();
      if (halves.length == 2) {
        for (String escaped : halves[1].split(",", -1)) {
          texts.add(unescape(escaped));
        }
      }
      line.attributes.put(halves[0], texts);
    }
    return line;
  }

  LockLine with(String name, Object value) {
    return withAll(name, List.of(value));
  }

  /** An empty list is left out. */
  LockLine withAll(String name, List<?> values) {
    if (!values.isEmpty()) {
      attributes.put(name, values.stream().map(String::valueOf).toList());
    }
    return this;
  }

  LockLine withFlag(String name, boolean set) {
    if (set) {
      attributes.put(name, List.of());
    }
    return this;
  }

  LockLine without(String... names) {
    List.of(names).forEach(attributes::remove);
    return this;
  }

  String keyword() {
    return keyword;
  }

  boolean has(String name) {
    return attributes.containsKey(name);
  }

  List<String> texts(String name) {
    return attributes.getOrDefault(name, List.of());
  }

  String text(String name) throws UnreadableLock {
    if (texts(name).size() != 1) {
      throw wrong("needs one " + name);
    }
    return texts(name).get(0);
  }

  int number(String name) throws UnreadableLock {
    return asNumber(text(name));
  }

  List<Integer> numbers(String name) throws UnreadableLock {
    List<Integer> numbers = new ArrayList<>();
    for (String text : texts(name)) {
      numbers.add(asNumber(text));
    }
    return numbers;
  }

  int asNumber(String text) throws UnreadableLock {
    try {
      return Integer.parseInt(text);
    } catch (NumberFormatException e) {
      throw wrong("has \"" + escape(text) + "\" for a number");
    }
  }

  /** What the attribute's word stands for. */
  <T> T oneOf(String name, Map<T, String> words) throws UnreadableLock {
    return meaning(text(name), words);
  }

  <T> T meaning(String word, Map<T, String> words) throws UnreadableLock {
    for (Map.Entry<T, String> entry : words.entrySet()) {
      if (entry.getValue().equals(word)) {
        return entry.getKey();
      }
    }
    throw wrong("has the unknown word \"" + escape(word) + "\"");
  }

  UnreadableLock wrong(String cause) {
    return UnreadableLock.damaged("is damaged: line " + number + " " + cause);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(keyword);
    attributes.forEach(
        (name, texts) ->
            text.append(' ')
                .append(name)
                .append(texts.isEmpty() ? "" : "=")
                .append(texts.stream().map(LockLine::escape).collect(Collectors.joining(","))));
    return text.toString();
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(text)
        .replaceAll(
            special ->
                special
                    .group()
                    .chars()
                    .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04x", unit))
                    .collect(Collectors.joining()));
  }

  private static String unescape(String text) {
    return ESCAPE
        .matcher(text)
        .replaceAll(
            escape ->
                Matcher.quoteReplacement(
                    String.valueOf((char) Integer.parseInt(escape.group(1), 16))));
  }
}
