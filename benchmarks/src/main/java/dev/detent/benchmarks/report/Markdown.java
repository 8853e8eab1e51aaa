package dev.detent.benchmarks.report;

import static java.util.stream.Collectors.joining;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.Work;
import dev.detent.benchmarks.report.Targets.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes the two tables of the benchmarks page: targets, and absolute figures. */
final class Markdown {
  private static final String NOT_MEASURED = "-";

  private final StringBuilder text = new StringBuilder();
  private final Map<String, Results> byJdk = new LinkedHashMap<>();

  private Markdown() {}

  /** Of two runs on one JDK, the later replaces the works that it measured. */
  static String tables(List<Run> runs) {
    Markdown page = new Markdown();
    for (Run run : runs) {
      page.byJdk.computeIfAbsent(run.jdk(), jdk -> new Results()).replaceWith(run.results());
    }
    page.targets();
    page.text.append('\n');
    page.figures();
    return page.text.toString();
  }

  private void targets() {
    List<String> heads = new ArrayList<>(List.of("Work", "Target"));
    heads.addAll(byJdk.keySet());
    head(heads);
    for (Work work : Work.values()) {
      targets(work.title(), results -> Targets.judge(results, work));
    }
    targets("Every event, tick and checkpoint", results -> List.of(Targets.noGarbage(results)));
  }

  private void targets(String title, Function<Results, List<Verdict>> judge) {
    List<List<Verdict>> columns = byJdk.values().stream().map(judge).toList();
    String firstCell = title;
    for (int i = 0; i < columns.get(0).size(); i++) {
      List<String> cells = new ArrayList<>();
      for (List<Verdict> column : columns) {
        cells.add(cell(column.get(i)));
      }
      if (row(List.of(firstCell, columns.get(0).get(i).target()), cells)) {
        firstCell = "";
      }
    }
  }

  private static String cell(Verdict verdict) {
    return switch (verdict.status()) {
      case MET -> verdict.measured();
      case MISSED -> "**" + verdict.measured() + ", missed**";
      case NOT_RUN ->
          verdict.measured().isEmpty() ? NOT_MEASURED : verdict.measured() + ", of those that ran";
    };
  }

  private void figures() {
    List<Contender> contenders = Arrays.stream(Contender.values()).filter(this::ran).toList();
    List<String> heads = new ArrayList<>(List.of(String.join(" / ", byJdk.keySet())));
    contenders.forEach(each -> heads.add(each.title()));
    head(heads);
    for (Work work : Work.values()) {
      figures(
          work.title() + ", " + work.unit(),
          contenders,
          (results, each) -> results.score(work, each),
          work.isSize() ? Figure::exact : Figure::format);
      if (work == Work.DOOR_ENUM || work == Work.ROLLBACK_SNAPSHOT) {
        figures(
            "Its garbage, B",
            contenders,
            (results, each) -> results.garbage(work, each),
            Figure::exact);
      }
    }
  }

  private void figures(
      String title,
      List<Contender> contenders,
      BiFunction<Results, Contender, Optional<Figure>> figure,
      DoubleFunction<String> format) {
    List<String> cells = new ArrayList<>();
    for (Contender contender : contenders) {
      List<String> medians =
          byJdk.values().stream()
              .map(results -> figure.apply(results, contender))
              .map(each -> each.map(it -> format.apply(it.median())).orElse(NOT_MEASURED))
              .toList();
      boolean alike = medians.stream().distinct().count() == 1;
      cells.add(alike ? medians.get(0) : String.join(" / ", medians));
    }
    row(List.of(title), cells);
  }

  private boolean ran(Contender contender) {
    return byJdk.values().stream()
        .anyMatch(
            results ->
                results.works().stream().anyMatch(w -> results.score(w, contender).isPresent()));
  }

  private void head(List<String> heads) {
    row(heads, List.of());
    text.append("|---".repeat(heads.size())).append("|\n");
  }

  /** Writes a row and returns true, unless it has cells and none of them was measured. */
  private boolean row(List<String> titles, List<String> cells) {
    if (!cells.isEmpty() && cells.stream().allMatch(NOT_MEASURED::equals)) {
      return false;
    }
    text.append(
        Stream.concat(titles.stream(), cells.stream()).collect(joining(" | ", "| ", " |\n")));
    return true;
  }
}
