package dev.detent.benchmarks.report;

import static dev.detent.benchmarks.Contender.DETENT;
import static dev.detent.benchmarks.Contender.GDX_AI;
import static dev.detent.benchmarks.Contender.STATELESS4J;
import static dev.detent.benchmarks.Contender.SWITCH;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** What Detent aims for on each work, judged on the medians of one run. */
final class Targets {
  /** JMH's own allocations come to far less than this for each operation. */
  static final double NO_GARBAGE = 0.01;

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

  private List<Verdict> verdicts() {
    List<Verdict> verdicts =
        new ArrayList<>(
            switch (work) {
              case DOOR_ENUM, DOOR_RECORD ->
                  List.of(atMost(1.3, SWITCH), faster(2.5, GDX_AI), faster(10, STATELESS4J));
              case TICK -> List.of(atMost(1.2, SWITCH), faster(1.8, GDX_AI));
              case AGENTS ->
                  List.of(atMost(1.3, SWITCH), beats("ahead of gdx-ai", 1, List.of(GDX_AI)));
              case CROWD -> List.of(atMost(1.5, SWITCH));
              case NESTED ->
                  List.of(atMost(1.6, SWITCH), beats("15x faster than the best peer", 15, peers()));
              case REGIONS ->
                  List.of(atMost(2, SWITCH), beats("15x faster than the best peer", 15, peers()));
              case WIDE -> List.of(atMost(1.3, SWITCH));
              case TIMERS -> List.<Verdict>of();
              case CREATE -> List.of(atMost(2, GDX_AI));
              case SIZE -> List.of(size(40));
              case COLD_MAIN, COLD_LAUNCH ->
                  List.of(
                      beats(
                          "ahead of every peer but gdx-ai",
                          1,
                          peers().stream().filter(peer -> peer != GDX_AI).toList()),
                      atMost(1.5, GDX_AI));
            });
    if (work.isPlayed()) {
      verdicts.add(noGarbage());
    }
    return verdicts;
  }

  private List<Contender> peers() {
    return work.contenders().stream().filter(Contender::isPeer).toList();
  }

  private Verdict atMost(double limit, Contender other) {
    String target = "at most " + times(limit) + " " + other.title();
    return results
        .ratio(work, DETENT, other)
        .map(ratio -> verdict(target, Figure.format(ratio) + "x", ratio <= limit))
        .orElse(notRun(target));
  }

  private Verdict faster(double factor, Contender other) {
    return beats(times(factor) + " faster than " + other.title(), factor, List.of(other));
  }

  /** One rival that is too close is a miss; a win needs all of them to have run. */
  private Verdict beats(String target, double factor, List<Contender> rivals) {
    List<Contender> run =
        rivals.stream().filter(rival -> results.ratio(work, rival, DETENT).isPresent()).toList();
    Optional<Contender> best = run.stream().min(Comparator.comparingDouble(this::lead));
    if (best.isEmpty()) {
      return notRun(target);
    }
    double lead = lead(best.get());
    String measured =
        Figure.format(lead) + "x" + (rivals.size() > 1 ? " (" + best.get().title() + ")" : "");
    return lead >= factor && run.size() < rivals.size()
        ? new Verdict(target, measured, Status.NOT_RUN)
        : verdict(target, measured, lead >= factor);
  }

  private double lead(Contender rival) {
    return results.ratio(work, rival, DETENT).orElseThrow();
  }

  private Verdict size(int limit) {
    String target = "at most " + limit + " B";
    return results
        .score(work, DETENT)
        .map(size -> verdict(target, Figure.exact(size.median()) + " B", size.median() <= limit))
        .orElse(notRun(target));
  }

  /** Judged on the worst fork. */
  private Verdict noGarbage() {
    String target = "no garbage";
    return results
        .garbage(work, DETENT)
        .map(bytes -> verdict(target, Figure.format(bytes.max()) + " B", bytes.max() < NO_GARBAGE))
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
