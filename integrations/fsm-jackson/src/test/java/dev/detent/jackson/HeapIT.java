package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.detent.jackson.Boxes.document;
import static dev.detent.jackson.RefusalTest.refusal;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import dev.detent.jackson.Boxes.Box;
import dev.detent.runtime.store.CodecException;
import java.lang.ref.Reference;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Documents of the greatest length, read and written again in a JVM with a heap of 256 MB. */
class HeapIT {
  private static final int LENGTH = 16 * 1024 * 1024 - 1000;

  record Line(String item, int count) {}

  static final class Heavy {
    final long[] slots = new long[100];
    final Map<String, String> notes = new HashMap<>();
  }

  static final class Buffered {
    final byte[] buffer = new byte[1 << 16];
  }

  sealed interface Part {}

  record Amounts(List<BigDecimal> all, JsonNode tree) implements Part {}

  static final class Anything {
    List<Line> lines;
    String text;
    int[] ints;
    Object loose;
    List<Heavy> heavy;
    List<Buffered> buffers;
    Queue<Integer> queue;
    Set<String> set;
    List<BigDecimal> decimals;
    Map<Line, Integer> keyed;
    Part part;
    JsonNode tree;
  }

  @Test
  void ordinaryOnesOpenAndNoneExhaustsTheHeap(@TempDir Path directory) throws Exception {
    Path log = directory.resolve("log");
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+UseG1GC", // The others offer less of the heap, so less is accepted.
                "-XX:+ExitOnOutOfMemoryError",
                "-cp",
                System.getProperty("java.class.path"),
                HeapIT.class.getName())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    try {
      assertThat(jvm.waitFor(5, TimeUnit.MINUTES)).isTrue();
    } finally {
      jvm.destroyForcibly();
    }

    assertWithMessage(Files.readString(log)).that(jvm.exitValue()).isEqualTo(0);
    assertThat(Files.readAllLines(log))
        .containsAtLeast(
            "records: saved",
            "text: saved",
            "less wide text: saved",
            "ints: saved",
            "events: saved",
            "maps: too large",
            "short text: too large");
  }

  public static void main(String[] arguments) {
    var builder = Boxes.codec(new TypeReference<Box<Anything>>() {});
    var plain = builder.build();
    var keeping = plain.keepingUnknownFields();
    var upgrading = builder.upgrade(json -> json.put("finished", true)).build();

    save(
        "records",
        plain,
        () -> field("lines", "[", i -> "{\"item\":\"i" + i + "\",\"count\":1}", "]"));
    save("text", plain, () -> text("a".repeat(LENGTH)));
    save("wide text", plain, () -> text("李".repeat(LENGTH)));
    save("widened text", plain, () -> text("a".repeat(LENGTH - 6).concat("\\u674E")));
    // Just within the budget.
    save("less wide text", plain, () -> text("李".repeat(11_000_000)));
    save("ints", plain, () -> field("ints", "[", i -> "123", "]"));
    save(
        "events",
        Loans.CODEC,
        () -> loan("\"deferred\":[", i -> "{\"type\":\"Note\",\"data\":{\"text\":\"hi\"}}"));
    save("maps", plain, () -> field("loose", "[", i -> "{}", "]"));
    save("lists", plain, () -> field("loose", "[", i -> "[[0]]", "]"));
    save("keys", plain, () -> field("loose", "{", i -> name(i) + ":0", "}"));
    save("initialisers", plain, () -> field("heavy", "[", i -> "{}", "]"));
    save("short text", plain, () -> document("{\"buffers\":[" + "{},".repeat(6000) + "{}]}"));
    save("queue", plain, () -> field("queue", "[", i -> "0", "]"));
    save("set", plain, () -> field("set", "[", HeapIT::name, "]"));
    save("decimals", plain, () -> field("decimals", "[", i -> "1", "]"));
    save(
        "record keys",
        plain,
        () -> field("keyed", "{", i -> "\"{\\\"count\\\":" + i + "}\":0", "}"));
    save(
        "buffered", plain, () -> field("part", "{\"all\":[", i -> "1", "],\"@type\":\"Amounts\"}"));
    save("tree", plain, () -> field("tree", "[", i -> "{}", "]"));
    save("unknown value", keeping, () -> field("added", "[", i -> "{}", "]"));
    save("unknown fields", keeping, () -> field("lines", "[", i -> "{\"a\":0}", "]"));
    save("upgraded maps", upgrading, () -> field("loose", "[", i -> "{}", "]"));
    save("upgraded text", upgrading, () -> text("李".repeat(11_000_000)));
    save("ids", Loans.CODEC, () -> loan("\"active\":[", i -> "1"));
    save("history", Loans.CODEC, () -> loan("\"history\":{", i -> "\"" + (i + 9) + "\":[]"));
    // Just within the budget, where a save holds the objects twice.
    save("fewer maps", plain, () -> document("{\"loose\":[" + "{},".repeat(1_150_000) + "{}]}"));
  }

  private static <E, C> void save(String name, JsonCodec<E, C> codec, Supplier<String> document) {
    String result = "saved";
    try {
      String stored = document.get();
      try {
        codec.encode(codec.decode(stored));
      } finally {
        // A store holds on to the text that it read until it has written the next.
        Reference.reachabilityFence(stored);
      }
    } catch (CodecException refusal) {
      if (!refusal.getMessage().matches("(?s).*(this JVM's heap|over the limit).*")) {
        throw refusal;
      }
      result = "too large";
    }
    System.out.println(name + ": " + result);
  }

  private static String text(String content) {
    return filled(document("{\"text\":\"|\"}"), content);
  }

  /** Replaces the bar in one exact allocation. With {@code +}, the copies could fill the heap. */
  private static String filled(String template, String content) {
    int bar = template.indexOf('|');
    return String.join(content, template.substring(0, bar), template.substring(bar + 1));
  }

  private static String name(int number) {
    return "\"" + Integer.toString(number, 36) + "\"";
  }

  private static String field(String name, String open, IntFunction<String> element, String close) {
    return filled(document("{\"" + name + "\":" + open + "|" + close + "}"), many(element));
  }

  private static String loan(String start, IntFunction<String> element) {
    return filled(Loans.CODEC.encode(Loans.audited()).replace(start, start + "|,"), many(element));
  }

  private static String many(IntFunction<String> element) {
    StringBuilder text = new StringBuilder(LENGTH + 100).append(element.apply(0));
    for (int i = 1; text.length() < LENGTH; i++) {
      text.append(',').append(element.apply(i));
    }
    return text.toString();
  }
}
