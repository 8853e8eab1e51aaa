package dev.detent.processor.release;

import dev.detent.processor.release.Findings.Finding;
import dev.detent.processor.release.Findings.Move;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Words the findings about one machine. What several releases share gets one message. */
final class FindingMessages {
  private final ResolvedChart chart;
  private final Problems problems;

  private FindingMessages(ResolvedChart chart, Problems problems) {
    this.chart = chart;
    this.problems = problems;
  }

  static void report(ResolvedChart chart, Map<String, Findings> byRelease, Problems problems) {
    FindingMessages messages = new FindingMessages(chart, problems);
    group(byRelease, Findings::all, it -> List.of(it.harm(), it.evidence().grade()))
        .forEach(group -> messages.report(group.first(), group.releases()));
    group(byRelease, Findings::moves, it -> List.of(it.id(), it.namesake().index()))
        .forEach(group -> messages.report(group.first(), group.releases()));
    List<String> undecided =
        byRelease.entrySet().stream()
            .filter(release -> release.getValue().isStuckUndecided())
            .map(release -> Text.escape(release.getKey()))
            .toList();
    if (!undecided.isEmpty()) {
      problems.add(
          chart.root().origin(),
          Message.STUCK_UNPROVED,
          subject(undecided),
          chart.root().type().simpleName());
    }
  }

  private record Group<T>(T first, List<String> releases) {}

  private static <T> Iterable<Group<T>> group(
      Map<String, Findings> byRelease,
      Function<Findings, Iterable<T>> items,
      Function<T, Object> cause) {
    Map<Object, Group<T>> groups = new LinkedHashMap<>();
    byRelease.forEach(
        (release, findings) -> {
          for (T item : items.apply(findings)) {
            groups
                .computeIfAbsent(cause.apply(item), unused -> new Group<>(item, new ArrayList<>()))
                .releases()
                .add(Text.escape(release));
          }
        });
    return groups.values();
  }

  private void report(Finding finding, List<String> releases) {
    Harm harm = finding.harm();
    Evidence evidence = finding.evidence();
    Message message =
        switch (evidence.grade()) {
          case STORABLE -> Message.BREAKS_STORED;
          case UNDECIDED -> Message.MAY_BREAK_STORED;
          case OUT_OF_REACH -> Message.BREAKS_RESUMED;
          case HARM_UNPROVED -> Message.HARM_UNPROVED;
        };
    problems.addOnce(
        List.of(chart.type(), harm),
        harm.origin(),
        message,
        subject(releases),
        finding.stored(),
        harm.effect(),
        harm.remedies(),
        migrated(releases, harm.ids()),
        evidence.way().isEmpty()
            ? ""
            : (releases.size() == 1 ? " It was" : " In " + releases.get(0) + " it was")
                + (" there " + evidence.way() + "."));
  }

  private void report(Move move, List<String> releases) {
    problems.addOnce(
        List.of(chart.type(), move.id(), move.namesake().index()),
        move.origin(),
        Message.MOVED_NAME,
        subject(releases),
        chart.nameOf(move.namesake().index()),
        move.id(),
        chart.nameOf(move.heir().index()),
        migrated(releases, move.ids()));
  }

  private static String subject(List<String> releases) {
    return (releases.size() == 1 ? "Release " : "Releases ") + Text.list(releases, "and");
  }

  private String migrated(List<String> releases, List<Integer> ids) {
    return "@Migrated(release = \"%s\", ids = {%s}) to %s%s"
        .formatted(
            releases.get(0),
            ids.stream().map(String::valueOf).collect(Collectors.joining(", ")),
            chart.root().type().simpleName(),
            releases.size() == 1
                ? ""
                : ", and the same for " + Text.list(releases.subList(1, releases.size()), "and"));
  }
}
