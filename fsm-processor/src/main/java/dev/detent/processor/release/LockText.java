package dev.detent.processor.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The frame around the lines of a lock file: the version first, and a checksum last.
 *
 * <p>A lock that lost a line would describe another chart, and the gate would pass what it should
 * stop. The checksum notices that. It leaves out what editors and Git change: line ends, spacing,
 * empty lines, a byte-order mark, and comments such as a licence header.
 */
final class LockText {
  /** Users keep their lock files for ever, so every later release must read this version. */
  static final int VERSION = 1;

  private static final String COMMENT =
      "# What stored machines depend on. Detent writes this file: copy it, and do not edit it.";
  private static final String HEADER = "detent-lock ";
  private static final String CHECKSUM = "checksum ";
  private static final Pattern ANY_HEADER = Pattern.compile(HEADER + "([1-9]\\d{0,8})");
  private static final Pattern CONFLICT = Pattern.compile("([<=>|])\\1{6}.*");
  private static final Pattern SPACING = Pattern.compile("[\\h\\uFEFF]+");

  private LockText() {}

  /** The whole file. The lines may be indented. */
  static String write(List<String> lines) {
    List<String> content = new ArrayList<>(List.of(HEADER + VERSION));
    content.addAll(lines);
    return COMMENT + "\n" + String.join("\n", content) + "\n" + checksum(content) + "\n";
  }

  /** The lines between the version and the checksum. */
  static List<LockLine> read(String text) throws UnreadableLock {
    List<String> content = new ArrayList<>();
    List<LockLine> lines = new ArrayList<>();
    int number = 0;
    for (String raw : text.lines().toList()) {
      number++;
      String line = normalise(raw);
      if (CONFLICT.matcher(line).matches()) {
        throw UnreadableLock.damaged("has a merge conflict at line " + number);
      }
      if (!line.isEmpty() && !line.startsWith("#")) {
        content.add(line);
        lines.add(LockLine.parse(line, number));
      }
    }
    if (content.isEmpty()) {
      throw UnreadableLock.damaged("is empty");
    }
    requireVersion(content.get(0));
    int last = content.size() - 1;
    if (content.stream().noneMatch(line -> line.startsWith(CHECKSUM))) {
      throw UnreadableLock.damaged("is cut short: it ends before its checksum");
    }
    if (!content.get(last).equals(checksum(content.subList(0, last)))) {
      throw UnreadableLock.damaged("was edited or damaged: it does not match its checksum");
    }
    return lines.subList(1, last);
  }

  private static void requireVersion(String firstLine) throws UnreadableLock {
    Matcher header = ANY_HEADER.matcher(firstLine);
    if (!header.matches()) {
      throw UnreadableLock.damaged(
          "is not a lock file: it does not begin with \"" + HEADER + VERSION + "\"");
    }
    if (Integer.parseInt(header.group(1)) > VERSION) {
      throw UnreadableLock.newer(header.group(1));
    }
  }

  private static String normalise(String line) {
    return SPACING.matcher(line).replaceAll(" ").strip();
  }

  private static String checksum(List<String> content) {
    CRC32 crc = new CRC32();
    content.forEach(line -> crc.update((line.strip() + "\n").getBytes(UTF_8)));
    return CHECKSUM + String.format(Locale.ROOT, "%08x", crc.getValue());
  }
}
