package dev.detent.jackson;

import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Makes random object graphs, and says in text all that a program could observe of one. The text
 * owes nothing to the codec's own comparison, so it can be its judge.
 */
final class RandomGraphs {
  record Key(String name) {}

  record Pair(int number, Key key) {}

  sealed interface Choice {}

  record Leaf(double weight) implements Choice {}

  record Branch(Node node) implements Choice {}

  enum Mark implements Choice {
    ON,
    OFF
  }

  static class Base {
    int level;
  }

  static final class Derived extends Base {}

  static final class Hiding extends Base {
    @SuppressWarnings("HidingField") // That is what is tested.
    int level;
  }

  static final class Node {
    String text;
    BigDecimal decimal;
    Number number;
    Timestamp time;
    Pattern pattern;
    Base base;
    Hiding hiding;
    Choice choice;
    long[] array;
    Queue<Integer> queue;
    Set<Integer> set;
    Set<Integer> descending = new TreeSet<>(Comparator.reverseOrder());
    Optional<Node> next = Optional.empty();
    List<Choice> choices = List.of();
    Map<Key, Node> byKey = Map.of();
    Map<Pair, List<Node>> byPair = Map.of();
  }

  private static final List<String> TEXTS =
      List.of("", "a", "null", "{}", "Key[name=a]", "\"\\\n", "李", "\uD83D", "\uD83D\uDE00");

  private final Random random;

  /** Whether the graph has a value that JSON cannot hold. */
  boolean lossy;

  RandomGraphs(long seed) {
    random = new Random(seed);
  }

  Node node(int depth) {
    Node node = new Node();
    for (int fields = 1 + random.nextInt(5); fields > 0; fields--) {
      fill(node, depth);
    }
    return node;
  }

  private void fill(Node node, int depth) {
    switch (random.nextInt(depth == 0 ? 11 : 16)) {
      case 0 -> node.text = text();
      case 1 -> node.decimal = BigDecimal.valueOf(random.nextLong(), random.nextInt(60) - 30);
      case 2 -> node.number = rarely() ? (Number) 7L : (Number) random.nextInt();
      case 3 ->
          node.time =
              Timestamp.from(
                  Instant.ofEpochSecond(random.nextInt(), random.nextInt(1_000_000_000)));
      case 4 -> node.pattern = Pattern.compile("a+", rarely() ? Pattern.CASE_INSENSITIVE : 0);
      case 5 -> node.base = rarely() ? new Derived() : new Base();
      case 6 -> {
        node.hiding = new Hiding();
        node.hiding.level = random.nextInt();
        ((Base) node.hiding).level = rarely() ? 1 : 0;
      }
      case 7 -> node.array = random.longs(random.nextInt(3)).toArray();
      case 8 -> node.queue = numbers(rarely() ? new PriorityQueue<>() : new ArrayDeque<>());
      case 9 ->
          node.set =
              numbers(rarely() ? new TreeSet<>(Comparator.reverseOrder()) : new LinkedHashSet<>());
      case 10 -> numbers(node.descending);
      case 11 -> node.next = Optional.of(node(depth - 1));
      case 12 -> node.choice = choice(depth);
      case 13 -> node.choices = Stream.generate(() -> choice(depth)).limit(3).toList();
      case 14 -> node.byKey = map(() -> new Key(text()), () -> node(depth - 1));
      default ->
          node.byPair =
              map(
                  () -> new Pair(random.nextInt(3), new Key(text())),
                  () -> List.of(node(depth - 1)));
    }
  }

  private boolean rarely() {
    boolean now = random.nextInt(8) == 0;
    lossy |= now;
    return now;
  }

  private String text() {
    return TEXTS.get(random.nextInt(TEXTS.size()));
  }

  private Choice choice(int depth) {
    return switch (random.nextInt(3)) {
      case 0 -> new Leaf(Double.longBitsToDouble(random.nextLong()));
      case 1 -> new Branch(node(depth - 1));
      default -> random.nextBoolean() ? Mark.ON : Mark.OFF;
    };
  }

  private <C extends Collection<Integer>> C numbers(C collection) {
    random.ints(random.nextInt(4), 0, 100).forEach(collection::add);
    return collection;
  }

  private <K, V> Map<K, V> map(Supplier<K> keys, Supplier<V> values) {
    Map<K, V> map = random.nextBoolean() ? new HashMap<>() : new LinkedHashMap<>();
    for (int size = random.nextInt(3); size > 0; size--) {
      map.put(keys.get(), values.get());
    }
    return map;
  }

  /** Changes the graph: a collection shows how it sorts only when something is added. */
  static String observe(Object value) {
    if (value instanceof Node node) {
      for (Collection<Integer> numbers : Arrays.asList(node.queue, node.set, node.descending)) {
        if (numbers != null) {
          numbers.addAll(List.of(200, -1, 300));
        }
      }
      return observe(
          Arrays.asList(
              node.text,
              node.decimal,
              node.number == null ? null : node.number.getClass() + " " + node.number,
              node.time == null ? null : node.time.toInstant(),
              node.pattern == null ? null : node.pattern.matcher("A").matches(),
              node.base == null ? null : node.base.getClass(),
              node.hiding == null ? null : node.hiding.level + " " + ((Base) node.hiding).level,
              node.choice,
              Arrays.toString(node.array),
              node.queue,
              node.set,
              node.descending,
              node.next.orElse(null),
              node.choices,
              node.byKey,
              node.byPair));
    } else if (value instanceof Branch branch) {
      return "Branch " + observe(branch.node());
    } else if (value instanceof Map<?, ?> map) {
      return map.keySet() + " = " + observe(map.values());
    } else if (value instanceof Collection<?> elements) {
      return elements.stream().map(RandomGraphs::observe).toList().toString();
    }
    return value instanceof String ? "'" + value + "'" : String.valueOf(value);
  }
}
