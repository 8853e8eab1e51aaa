package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.detent.jackson.Boxes.codec;
import static dev.detent.jackson.Boxes.saved;
import static dev.detent.jackson.RefusalTest.refusal;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.Comparator.nullsFirst;
import static java.util.Comparator.nullsLast;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.detent.jackson.Boxes.Box;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.PriorityQueue;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

class ComparatorsTest {
  record Job(int cost, int age) {}

  static final class ByField implements Comparator<Job> {
    private final boolean cost;

    ByField(boolean cost) {
      this.cost = cost;
    }

    @Override
    public int compare(Job a, Job b) {
      return cost ? Integer.compare(a.cost(), b.cost()) : Integer.compare(a.age(), b.age());
    }
  }

  enum Sorting implements Comparator<Job> {
    ONE,
    OTHER;

    @Override
    public int compare(Job a, Job b) {
      return scaled(this == ONE ? 1 : -1).compare(a, b);
    }
  }

  static final class Desk {
    int ideal;
    PriorityQueue<Job> cheapest = new PriorityQueue<>(comparing(Job::cost));
    TreeSet<Job> dearest = new TreeSet<>(comparing(Job::cost).reversed());
    PriorityQueue<Job> nearest =
        new PriorityQueue<>(comparing(job -> Math.abs(job.cost() - ideal)));
  }

  private static final JsonCodec<Void, Box<Desk>> CODEC =
      codec(new TypeReference<Box<Desk>>() {}).build();

  private static Comparator<Job> scaled(int sign) {
    return (a, b) -> sign * Integer.compare(a.cost(), b.cost());
  }

  private static Comparator<Job> ranked(int... ranks) {
    return comparingInt(job -> ranks[job.cost()]);
  }

  private static Comparator<Job> ranked(List<Integer> costs) {
    return comparingInt(job -> costs.indexOf(job.cost()));
  }

  @Test
  void twoAreAlikeExactlyIfOneExpressionMadeBoth() {
    Function<Job, Integer> cost = Job::cost;
    Function<Job, Integer> age = Job::age;
    ToIntFunction<Job> intCost = Job::cost;
    List<Supplier<Comparator<?>>> expressions =
        List.of(
            () -> comparing(cost),
            () -> comparing(age),
            () -> comparingInt(intCost),
            () -> comparing(cost).reversed(),
            () -> comparing(age).reversed(),
            () -> comparing(cost, Comparator.<Integer>reverseOrder()),
            () -> comparing(cost, Comparator.<Integer>naturalOrder()),
            () -> comparing(cost).thenComparing(age),
            () -> comparing(age).thenComparing(cost),
            () -> nullsFirst(comparing(cost)),
            () -> nullsLast(comparing(cost)),
            () -> new ByField(true),
            () -> new ByField(false),
            () -> new ByField(false).reversed(),
            () -> Sorting.ONE,
            () -> Sorting.OTHER,
            () -> scaled(1),
            () -> scaled(-1),
            () -> scaled(1).thenComparing(scaled(-1)),
            () -> ranked(0, 1),
            () -> ranked(1, 0),
            () -> ranked(List.of(0, 1)),
            () -> ranked(List.of(1, 0)),
            () -> Collator.getInstance(Locale.ENGLISH),
            () -> Collator.getInstance(Locale.ENGLISH).reversed(),
            () -> Collator.getInstance(Locale.forLanguageTag("sv")));

    for (int i = 0; i < expressions.size(); i++) {
      for (int j = 0; j < expressions.size(); j++) {
        assertWithMessage("expressions %s and %s", i, j)
            .that(Comparators.areAlike(expressions.get(i).get(), expressions.get(j).get()))
            .isEqualTo(i == j);
      }
    }
  }

  @Test
  void anInitialisersComparatorMayBeReversedOrReadTheContext() {
    Desk desk = new Desk();
    desk.ideal = 5;
    List<Job> jobs = List.of(new Job(1, 0), new Job(9, 0), new Job(4, 0));
    desk.dearest.addAll(jobs);

    Desk copy = CODEC.decode(CODEC.encode(saved(desk))).context().value();
    copy.nearest.addAll(jobs);

    assertThat(copy.dearest.first().cost()).isEqualTo(9);
    assertThat(copy.nearest.element().cost()).isEqualTo(4);
  }

  @Test
  void anotherComparatorOfTheInitialisersClassIsRefused() {
    Desk desk = new Desk();
    desk.cheapest = new PriorityQueue<>(comparing(Job::age));

    refusal(() -> CODEC.encode(saved(desk))).contains("cheapest would lose its comparator");
  }
}
