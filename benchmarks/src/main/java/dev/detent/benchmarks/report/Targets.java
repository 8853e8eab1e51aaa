package dev.detent.benchmarks.report;

import static dev.detent.benchmarks.Contender.DETENT;
import static dev.detent.benchmarks.Contender.GDX_AI;
import static dev.detent.benchmarks.Contender.STATELESS4J;
import static dev.detent.benchmarks.Contender.SWITCH;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;
import dev.detent.benchmarks.report.Results.Case;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What Detent aims for on each work, judged on the medians of one run. */
final class Targets {
  /** JMH's own allocations come to far less than this for each operation. */
  private static final double NO_GARBAGE = 0.01;

  enum Status {
    MET,
    MISSED,
    NOT_RUN
  }

  record Verdict(String target, String measured, Status status) {}

  private final Results results;
  private final Work work;

  private Targets(Results results, Work work) {
    this.results = results;
    this.work = work;
  }

  static List<Verdict> judge(Results results, Work work) {
    return new Targets(results, work).verdicts();
  }

  /** The most garbage that any fork of any played work made, apart from snapshots. */
  static Verdict noGarbage(Results results) {
    String target = "no garbage";
    Map<Work, Double> worstForks = new EnumMap<>(Work.class);
    for (Work work : results.works()) {
      if (work.isPlayed() && work != Work.ROLLBACK_SNAPSHOT) {
        results.garbage(work, DETENT).ifPresent(bytes -> worstForks.put(work, bytes.max()));
      }
    }
    return worstForks.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .map(
            worst -> {
              boolean met = worst.getValue() < NO_GARBAGE;
              String where = met ? "" : " (" + worst.getKey().title() + ")";
              return verdict(target, Figure.format(worst.getValue()) + " B" + where, met);
            })
        .orElse(notRun(target));
  }

  private List<Verdict> verdicts() {
    return switch (work) {
      case DOOR_ENUM, DOOR_RECORD ->
          List.of(atMost(1.3, SWITCH), faster(2.5, GDX_AI), faster(10, STATELESS4J));
      case TICK -> List.of(atMost(1.2, SWITCH), faster(1.8, GDX_AI));
      case AGENTS -> List.of(atMost(1.3, SWITCH), beats("ahead of gdx-ai", 1, List.of(GDX_AI)));
      case CROWD -> List.of(atMost(1.5, SWITCH));
      case NESTED -> List.of(atMost(1.6, SWITCH), farAheadOfPeers());
      case REGIONS -> List.of(atMost(2, SWITCH), farAheadOfPeers());
      case WIDE -> List.of(atMost(1.3, SWITCH));
      case TIMERS, ROLLBACK_SNAPSHOT -> List.of();
      case ROLLBACK_CHECKPOINT -> List.of(fasterThanSnapshots());
      case CREATE -> List.of(atMost(2, GDX_AI));
      case SIZE_DOOR -> List.of(size(40));
      case SIZE_AGENT -> List.of(size(96));
      case SIZE_REGIONS -> List.of(size(80));
      case COLD_MAIN, COLD_LAUNCH ->
          List.of(
              beats(
                  "ahead of every peer but gdx-ai",
                  1,
                  peers().stream().filter(peer -> peer != GDX_AI).toList()),
              atMost(1.5, GDX_AI));
      case COLD_TIMERS -> List.of(atMost(1.5, "the door", new Case(Work.COLD_MAIN, DETENT)));
    };
  }

  private Verdict farAheadOfPeers() {
    return beats("15x faster than the best peer", 15, peers());
  }

  private Verdict fasterThanSnapshots() {
    String target = "20x faster than " + Work.ROLLBACK_SNAPSHOT.title();
    return results
        .ratio(new Case(Work.ROLLBACK_SNAPSHOT, DETENT), new Case(work, DETENT))
        .map(lead -> verdict(target, lead.asRatio(), lead.median() >= 20))
        .orElse(notRun(target));
  }

  private List<Contender> peers() {
    return work.contenders().stream().filter(Contender::isPeer).toList();
  }

  private Verdict atMost(double limit, Contender other) {
    return atMost(limit, other.title(), new Case(work, other));
  }

  private Verdict atMost(double limit, String name, Case other) {
    String target = "at most " + times(limit) + " " + name;
    return results
        .ratio(new Case(work, DETENT), other)
        .map(ratio -> verdict(target, ratio.asRatio(), ratio.median() <= limit))
        .orElse(notRun(target));
  }

  private Verdict faster(double factor, Contender other) {
    return beats(times(factor) + " faster than " + other.title(), factor, List.of(other));
  }

  /** One rival that is too close is a miss; a win needs all of them to have run. */
  private Verdict beats(String target, double factor, List<Contender> rivals) {
    List<Contender> run = rivals.stream().filter(rival -> lead(rival).isPresent()).toList();
    Optional<Contender> best =
        run.stream().min(Comparator.comparingDouble(rival -> lead(rival).orElseThrow().median()));
    if (best.isEmpty()) {
      return notRun(target);
    }
    Figure lead = lead(best.get()).orElseThrow();
    String measured = lead.asRatio() + (rivals.size() > 1 ? ", " + best.get().title() : "");
    boolean met = lead.median() >= factor;
    return met && run.size() < rivals.size()
        ? new Verdict(target, measured, Status.NOT_RUN)
        : verdict(target, measured, met);
  }

  private Optional<Figure> lead(Contender rival) {
    return results.ratio(new Case(work, rival), new Case(work, DETENT));
  }

  private Verdict size(int limit) {
    String target = "at most " + limit + " B";
    return results
        .score(work, DETENT)
        .map(size -> verdict(target, Figure.exact(size.median()) + " B", size.median() <= limit))
        .orElse(notRun(target));
  }

  private static String times(double factor) {
    return BigDecimal.valueOf(factor).stripTrailingZeros().toPlainString() + "x";
  }

  private static Verdict verdict(String target, String measured, boolean met) {
    return new Verdict(target, measured, met ? Status.MET : Status.MISSED);
  }

  private static Verdict notRun(String target) {
    return new Verdict(target, "", Status.NOT_RUN);
  }
}
