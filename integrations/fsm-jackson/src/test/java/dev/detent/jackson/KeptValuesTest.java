package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Boxes.codec;
import static dev.detent.jackson.Boxes.copy;
import static dev.detent.jackson.Boxes.decode;
import static dev.detent.jackson.Boxes.document;
import static dev.detent.jackson.Boxes.saved;
import static dev.detent.jackson.RefusalTest.refusal;

import com.fasterxml.jackson.annotation.JsonBackReference;
import com.fasterxml.jackson.annotation.JsonIdentityInfo;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonManagedReference;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.ObjectIdGenerators;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.detent.jackson.Boxes.Box;
import java.math.BigDecimal;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Values that are accepted, and come back the same or as documented. */
class KeptValuesTest {
  sealed interface Payment {}

  record Cash(BigDecimal amount) implements Payment {}

  record Split(List<Payment> parts, Optional<Payment> rest) implements Payment {}

  enum Waiver implements Payment {
    STAFF,
    GOODWILL {}
  }

  record Till(Payment last, Map<String, Payment> byCustomer, Cash exact) {}

  @Test
  void aSealedFieldKeepsItsMember() {
    Cash cash = new Cash(new BigDecimal("1.50"));
    Split split = new Split(List.of(cash, Waiver.GOODWILL), Optional.of(Waiver.STAFF));
    Till till = new Till(split, Map.of("ann", cash), cash);

    assertThat(copy(new TypeReference<>() {}, till)).isEqualTo(till);
  }

  @Test
  void aSealedMemberIsStoredByItsSimpleNameAndNoOtherNameIsRead() {
    var payments = codec(new TypeReference<Box<Payment>>() {});

    assertThat(payments.build().encode(saved(new Cash(BigDecimal.ONE))))
        .isEqualTo(document("{\"@type\":\"Cash\",\"amount\":1}"));
    assertThat(decode(payments, "{\"amount\":1.10,\"@type\":\"Cash\"}"))
        .isEqualTo(new Cash(new BigDecimal("1.10")));
    refusal(() -> decode(payments, "{\"@type\":\"java.io.File\"}"))
        .contains("[Cash, Split, Waiver]");
  }

  @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
  @JsonSubTypes(@JsonSubTypes.Type(value = Post.class, name = "post"))
  sealed interface Delivery {}

  record Post() implements Delivery {}

  record Arranged(
      Delivery delivery,
      @JsonDeserialize(as = Cash.class) Payment one,
      @JsonDeserialize(contentAs = Cash.class) List<Payment> many) {}

  @Test
  void aSealedTypeThatItsAuthorArrangedKeepsItsForm() {
    Cash cash = new Cash(BigDecimal.ONE);
    var codec = codec(new TypeReference<Box<Arranged>>() {}).build();

    assertThat(codec.encode(saved(new Arranged(new Post(), cash, List.of(cash)))))
        .isEqualTo(
            document(
                "{\"delivery\":{\"kind\":\"post\"},\"one\":{\"amount\":1},\"many\":[{\"amount\":1}]}"));
  }

  record Job(int cost) {}

  static final class Desk {
    final PriorityQueue<Job> jobs = new PriorityQueue<>(Comparator.comparingInt(Job::cost));
    Set<Integer> bids = new TreeSet<>(Comparator.reverseOrder());
    Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
  }

  @Test
  void aCollectionSortsAsItsInitialiserSays() {
    Desk desk = new Desk();
    desk.jobs.addAll(List.of(new Job(3), new Job(2), new Job(4)));
    desk.bids.addAll(List.of(10, 30));
    desk.headers.put("Accept", "text");

    Desk copy = copy(new TypeReference<>() {}, desk);
    copy.jobs.add(new Job(1));
    copy.bids.add(20);

    assertThat(copy.jobs.peek()).isEqualTo(new Job(1));
    assertThat(copy.bids).containsExactly(30, 20, 10).inOrder();
    assertThat(copy.headers.get("ACCEPT")).isEqualTo("text");
  }

  @Test
  void whatTheInitialisersOrderWouldChangeIsReadAsItWasStored() {
    Desk desk =
        decode(
            codec(new TypeReference<Box<Desk>>() {}),
            "{\"bids\":[10,null,30],\"headers\":{\"a\":\"1\",\"A\":\"2\"}}");

    assertThat(desk.bids).containsExactly(10, null, 30).inOrder();
    assertThat(desk.headers).containsExactly("a", "1", "A", "2");
  }

  @Test
  void aTimestampKeepsItsNanoseconds() {
    Timestamp precise = Timestamp.from(Instant.parse("1969-01-02T03:04:05.123456789Z"));
    Timestamp coarse = Timestamp.from(Instant.parse("2026-01-02T03:04:05.123Z"));

    assertThat(copy(new TypeReference<Box<List<Timestamp>>>() {}, List.of(precise, coarse)))
        .containsExactly(precise, coarse);
  }

  static final class Ticket {
    int number;
  }

  static final class Ordinary {
    Object anything = new Job(1);
    Map<String, Object> loose = Map.of("count", 5L, "job", new Job(2));
    List<?> wild = List.of(7L);
    Ticket first = new Ticket();
    Ticket again = first;
    Optional<String> unset;
    Set<Waiver> flags = EnumSet.allOf(Waiver.class);
    Map<String, Integer> concurrent = new ConcurrentHashMap<>(Map.of("a", 1, "b", 2));
    Map<String, Integer> frozen = Collections.unmodifiableMap(new TreeMap<>(Map.of("a", 1)));
    Queue<Integer> line = new ArrayDeque<>(List.of(3, 1));
    Collection<Integer> view = Map.of("a", 1).values();
    HashSet<Ticket> withoutEquals = new HashSet<>();
    AtomicLong counter = new AtomicLong(4);
    StringBuilder text = new StringBuilder("so far");
    Pattern inline = Pattern.compile("(?i)yes");
    JsonNode tree = JsonNodeFactory.instance.objectNode().put("n", 5L).put("x", 1e10);
    int[][] grid = {{1}, {2, 3}};
  }

  @Test
  void ordinaryValuesAndTheDocumentedChangesAreAccepted() {
    Ordinary ordinary = new Ordinary();
    for (int i = 0; i < 50; i++) {
      Ticket ticket = new Ticket();
      ticket.number = i / 2;
      ordinary.withoutEquals.add(ticket);
    }

    Ordinary copy = copy(new TypeReference<>() {}, ordinary);

    assertThat(copy.anything).isEqualTo(Map.of("cost", 1));
    assertThat(copy.again).isNotSameInstanceAs(copy.first);
    assertThat(copy.unset).isEmpty();
    assertThat(copy.withoutEquals).hasSize(50);
  }

  static final class Mask extends StdConverter<String, String> {
    @Override
    public String convert(String number) {
      return "****" + number.substring(number.length() - 2);
    }
  }

  @JsonIdentityInfo(generator = ObjectIdGenerators.IntSequenceGenerator.class)
  static final class Peer {
    Peer other;
  }

  static final class Child {
    @JsonBackReference Annotated parent;
  }

  @JsonIgnoreProperties(value = "shown", allowGetters = true)
  static final class Annotated {
    int shown;

    @JsonSerialize(converter = Mask.class)
    String card = "424242";

    @JsonIgnore int cache;
    @JsonUnwrapped Ticket ticket = new Ticket();
    @JsonManagedReference List<Child> children = new ArrayList<>();
    Peer peer;
    Inner inner = new Inner();

    public final class Inner {
      int own;

      int total() {
        return own + ticket.number;
      }
    }
  }

  @Test
  void whatAnAnnotationAsksForIsAccepted() {
    Annotated value = new Annotated();
    value.cache = 9;
    value.shown = 9;
    value.ticket.number = 7;
    value.inner.own = 1;
    value.children.add(new Child());
    value.peer = new Peer();
    value.peer.other = new Peer();
    value.peer.other.other = value.peer;

    Annotated copy = copy(new TypeReference<>() {}, value);

    assertThat(copy.card).isEqualTo("****42");
    assertThat(copy.cache + copy.shown).isEqualTo(0);
    assertThat(copy.inner.total()).isEqualTo(8);
    assertThat(copy.children.get(0).parent).isSameInstanceAs(copy);
    assertThat(copy.peer.other.other).isSameInstanceAs(copy.peer);
  }
}
