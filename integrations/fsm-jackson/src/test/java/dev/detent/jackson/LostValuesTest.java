package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Boxes.codec;
import static dev.detent.jackson.Boxes.saved;
import static dev.detent.jackson.RefusalTest.refusal;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.detent.annotations.OnEvent;
import dev.detent.annotations.State;
import dev.detent.annotations.StateMachine;
import dev.detent.jackson.Boxes.Box;
import dev.detent.runtime.Snapshot;
import dev.detent.runtime.store.Saved;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.Timestamp;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Properties;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Values that would not come back the same. */
class LostValuesTest {
  static class Rate {
    int percent;
  }

  static final class Exempt extends Rate {}

  static final class Special extends Rate {
    @SuppressWarnings("HidingField") // That is what is tested.
    int percent;
  }

  static final class Tagged extends ArrayList<String> {
    private static final long serialVersionUID = 1;
    String tag;
  }

  static final class Recent extends LinkedHashMap<String, Integer> {
    private static final long serialVersionUID = 1;

    @Override
    protected boolean removeEldestEntry(Map.Entry<String, Integer> eldest) {
      return size() > 2;
    }
  }

  static final class Code {
    final String text;

    Code(String text) {
      this.text = text;
    }

    @Override
    public String toString() {
      return "#" + text;
    }
  }

  static final class Holder {
    Queue<Integer> queue;
    Set<Integer> set;
    Collection<Integer> collection;
    Map<String, Integer> map;
    HashMap<String, Integer> hashed;
    Map<Code, Integer> coded;
    List<Rate> rates;
    Special special;
    Tagged tagged;
    Pattern pattern;
    Number number;
    Date date;
    Properties properties;
    ByteBuffer buffer;
    Exception failure;
    Comparable<?> rank;
    AtomicReference<Optional<String>> leftNull;

    @JsonInclude(JsonInclude.Include.NON_NULL)
    String currency = "EUR";
  }

  private static final JsonCodec<Void, Box<Holder>> STRICT =
      codec(new TypeReference<Box<Holder>>() {}).build();

  private static DynamicTest refused(String message, Consumer<Holder> fill) {
    Holder holder = new Holder();
    fill.accept(holder);
    return dynamicTest(
        message,
        () ->
            refusal(() -> STRICT.encode(saved(holder))).containsMatch("context.value." + message));
  }

  private static <M extends Map<String, Integer>> M filled(M map) {
    map.put("b", 1);
    map.put("a", 2);
    return map;
  }

  @Test
  void whatThoseClassesDoKeepIsAccepted() {
    Holder holder = new Holder();
    holder.buffer = ByteBuffer.wrap(new byte[] {1, 2});
    holder.failure = new Exception("a");
    holder.properties = new Properties();
    holder.properties.setProperty("a", "b");

    Holder copy = STRICT.decode(STRICT.encode(saved(holder))).context().value();

    assertThat(copy.buffer).isEqualTo(holder.buffer);
    assertThat(copy.failure).hasMessageThat().isEqualTo("a");
    assertThat(copy.properties).isEqualTo(holder.properties);
  }

  @Test
  void whatCannotBeCreatedAgainIsRefusedWithItsFieldAndARemedy() {
    Holder holder = new Holder();
    holder.rank = 5L;

    refusal(() -> STRICT.encode(saved(holder))).containsMatch("(?s)\"rank\".*Declare that field");
  }

  @TestFactory
  @SuppressWarnings("IdentityHashMapUsage") // That is one of the mistakes.
  Stream<DynamicTest> eachIsRefusedWithItsFieldAndARemedy() {
    return Stream.of(
        refused("queue would no longer sort.*PriorityQueue", h -> h.queue = new PriorityQueue<>()),
        refused("buffer would lose its position", h -> h.buffer = ByteBuffer.allocate(8).putInt(1)),
        refused(
            "buffer would lose .* byte order",
            h -> h.buffer = ByteBuffer.allocate(8).order(ByteOrder.LITTLE_ENDIAN)),
        refused(
            "failure would lose the class of a cause",
            h -> h.failure = new Exception("a", new IOException("b"))),
        refused(
            "properties would lose its defaults",
            h -> {
              Properties defaults = new Properties();
              defaults.setProperty("a", "b");
              h.properties = new Properties(defaults);
            }),
        refused("queue would lose its capacity", h -> h.queue = new LinkedBlockingQueue<>(5)),
        refused("queue is a .*LIFO", h -> h.queue = Collections.asLifoQueue(new ArrayDeque<>())),
        refused("set would no longer sort.*TreeSet", h -> h.set = new TreeSet<>()),
        refused(
            "set would lose its comparator.*initialiser",
            h -> h.set = Collections.unmodifiableSet(new TreeSet<>(Comparator.reverseOrder()))),
        refused("collection is a .*HashSet.*exact class", h -> h.collection = new HashSet<>()),
        refused(
            "map would lose its comparator",
            h -> h.map = new TreeMap<>(String.CASE_INSENSITIVE_ORDER)),
        refused("map would lose its access order", h -> h.map = new LinkedHashMap<>(4, 1, true)),
        refused("map is a .*Recent", h -> h.map = new Recent()),
        refused("map is a .*IdentityHashMap", h -> h.map = new IdentityHashMap<>()),
        refused(
            "hashed would come back in another order",
            h -> h.hashed = filled(new LinkedHashMap<>())),
        refused("coded has a key.*Use a record", h -> h.coded = Map.of(new Code("a"), 1)),
        refused(
            "rates\\[] is a .*Exempt.*sealed", h -> h.rates = List.of(new Rate(), new Exempt())),
        refused(
            "special.Rate.percent is hidden.*Rename",
            h -> {
              h.special = new Special();
              ((Rate) h.special).percent = 5;
            }),
        refused(
            "tagged.tag is not stored",
            h -> {
              h.tagged = new Tagged();
              h.tagged.tag = "urgent";
            }),
        refused(
            "pattern would lose its flags",
            h -> h.pattern = Pattern.compile("a", Pattern.CASE_INSENSITIVE)),
        refused("number is a java.lang.Long", h -> h.number = 5L),
        refused("date is a java.sql.Timestamp", h -> h.date = new Timestamp(5)),
        refused("currency is null and would come back with a value", h -> h.currency = null));
  }

  @Test
  void findingAnAccessOrderLeavesItAsItWas() {
    Holder holder = new Holder();
    holder.map = filled(new LinkedHashMap<>(4, 1, true));

    refusal(() -> STRICT.encode(saved(holder))).contains("access order");
    assertThat(holder.map.keySet()).containsExactly("b", "a").inOrder();
  }

  sealed interface Message {}

  record Envelope<T>(T payload) implements Message {}

  @StateMachine(initial = Mailroom.Open.class, events = Message.class, persistent = true)
  static final class Mailroom {
    @State(id = 1)
    @OnEvent(value = Envelope.class, to = Read.class)
    static final class Open {}

    @State(id = 2, terminal = true)
    static final class Read {}
  }

  @Test
  void aGenericEventIsWrittenOnlyIfItsPayloadComesBack() {
    var codec = JsonCodec.of(MailroomMachine.chart(), Message.class, Void.class);
    Message dated = new Envelope<>(List.of(LocalDate.EPOCH));
    var deferred = Snapshot.<Message>of("MailroomMachine", List.of(1)).withDeferred(List.of(dated));

    assertThat(codec.decodeEvent(codec.encodeEvent(new Envelope<>("text"))))
        .isEqualTo(new Envelope<>("text"));
    refusal(() -> codec.encodeEvent(dated)).containsMatch("Envelope.payload\\[] .*type arguments");
    refusal(() -> codec.encode(new Saved<>(deferred, null, Loans.START)))
        .contains("Envelope.payload[]");
  }

  @Test
  void oneSettingWritesThemAndWarnsOnceForEachField() {
    var lenient = codec(new TypeReference<Box<Holder>>() {}).warnOfLosses().build();
    Holder holder = new Holder();
    holder.queue = new PriorityQueue<>(List.of(4));
    holder.number = 5L;

    List<String> warnings =
        Warnings.during(
            () -> {
              lenient.encode(saved(holder));
              assertThat(lenient.encode(saved(holder))).contains("\"queue\":[4]");
            });

    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).contains("context.value.queue");
    assertThat(warnings.get(1)).contains("context.value.number");
  }
}
