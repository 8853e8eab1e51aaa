package dev.detent.benchmarks.report;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** The samples of one JDK: one for each fork or launch. */
final class Results {
  /** Who was measured at what. */
  record Case(Work work, Contender contender) {}

  private final Map<Case, List<Double>> scores = new LinkedHashMap<>();
  private final Map<Case, List<Double>> garbage = new LinkedHashMap<>();

  /** Adds a sample, in the work's unit. */
  void add(Work work, Contender contender, double score) {
    scores.computeIfAbsent(new Case(work, contender), key -> new ArrayList<>()).add(score);
  }

  /** Adds a sample of the bytes allocated by one operation. */
  void addGarbage(Work work, Contender contender, double bytes) {
    garbage.computeIfAbsent(new Case(work, contender), key -> new ArrayList<>()).add(bytes);
  }

  /** Takes a later run's works in place of these. A work goes whole, so no ratio spans two runs. */
  void replaceWith(Results later) {
    List<Work> works = later.works();
    scores.keySet().removeIf(each -> works.contains(each.work()));
    garbage.keySet().removeIf(each -> works.contains(each.work()));
    scores.putAll(later.scores);
    garbage.putAll(later.garbage);
  }

  Optional<Figure> score(Work work, Contender contender) {
    return Optional.ofNullable(scores.get(new Case(work, contender))).map(Figure::of);
  }

  Optional<Figure> garbage(Work work, Contender contender) {
    return Optional.ofNullable(garbage.get(new Case(work, contender))).map(Figure::of);
  }

  /**
   * One case's score as a multiple of another's. Where they took turns, these are the turns'
   * ratios, because two medians may come from times when the machine's load differed. A lone fork
   * is set against each fork of the other.
   */
  Optional<Figure> ratio(Case over, Case under) {
    List<Double> a = scores.get(over);
    List<Double> b = scores.get(under);
    if (a == null || b == null) {
      return Optional.empty();
    }
    return Optional.of(
        Figure.of(
            IntStream.range(0, Math.max(a.size(), b.size()))
                .mapToObj(i -> a.get(i % a.size()) / b.get(i % b.size()))
                .toList()));
  }

  List<Work> works() {
    return Arrays.stream(Work.values())
        .filter(work -> scores.keySet().stream().anyMatch(each -> each.work() == work))
        .toList();
  }

  /** The samples as text, which {@link #addLine} reads back. */
  List<String> lines() {
    List<String> lines = new ArrayList<>();
    scores.forEach((key, values) -> values.forEach(v -> lines.add(line("score", key, v))));
    garbage.forEach((key, values) -> values.forEach(v -> lines.add(line("garbage", key, v))));
    return lines;
  }

  private static String line(String kind, Case key, double value) {
    return kind + " " + key.work() + " " + key.contender() + " " + value;
  }

  void addLine(String line) {
    String[] words = line.split(" ", -1);
    if (words.length != 4 || !List.of("score", "garbage").contains(words[0])) {
      throw new IllegalArgumentException("\"" + line + "\" is not a sample");
    }
    Work work = Work.valueOf(words[1]);
    Contender contender = Contender.valueOf(words[2]);
    if (words[0].equals("score")) {
      add(work, contender, Double.parseDouble(words[3]));
    } else {
      addGarbage(work, contender, Double.parseDouble(words[3]));
    }
  }
}
