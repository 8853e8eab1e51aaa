package dev.detent.tests.random;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.runtime.Snapshot;
import dev.detent.tests.random.Revision.Part;
import dev.detent.tests.support.Javac;
import dev.detent.tests.support.Javac.Report;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Releases random charts, edits them at random, and compares the release gate's verdict on each
 * edit with what comes of really restoring every snapshot of the released machine.
 */
final class GateTrial {
  /** What becomes of the stored machines. */
  enum Fate {
    FINE,
    REFUSED,
    SWAPPED,
    STUCK,

    /** No harm was seen, but there were too many snapshots to try them all. */
    UNKNOWN
  }

  /** An edited chart. Its name is that of its root class, and of its package in lower case. */
  private record Case(String name, long seed, Revision revision, List<Edit> edits) {}

  /** Larger charts seldom have few enough snapshots to try them all. */
  private static final int MOST_STATES = 10;

  private final Path directory;
  private final int mostSnapshots;
  private final Map<Fate, Integer> tally = new EnumMap<>(Fate.class);
  private final List<String> disagreements = new ArrayList<>();

  private GateTrial(int mostSnapshots) throws IOException {
    // Kept, so that a case that fails can be read.
    directory = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "release-gate");
    this.mostSnapshots = mostSnapshots;
  }

  /** Fails if the gate is wrong about any edit. Returns how often each fate came up. */
  static Map<Fate, Integer> run(long firstSeed, int charts, int editsOfEach, int mostSnapshots)
      throws IOException, ReflectiveOperationException {
    GateTrial trial = new GateTrial(mostSnapshots);
    trial.run(
        LongStream.iterate(firstSeed, seed -> seed + 1)
            .filter(seed -> Revision.generate(seed).states().size() <= MOST_STATES)
            .limit(charts)
            .boxed()
            .toList(),
        editsOfEach);
    assertWithMessage("wrong verdicts in %s", trial.directory).that(trial.disagreements).isEmpty();
    return trial.tally;
  }

  private void run(List<Long> seeds, int editsOfEach)
      throws IOException, ReflectiveOperationException {
    Javac released = release(seeds);
    List<Case> cases = new ArrayList<>();
    for (long seed : seeds) {
      for (int number = 0; number < editsOfEach; number++) {
        cases.add(edit(seed, number));
      }
    }
    String option = "-Afsm.released=" + directory.resolve("releases");
    List<Report> reports = compile("checked", cases, "-proc:only", option).reports();
    Map<Case, List<Report>> verdicts = new LinkedHashMap<>();
    for (Case edited : cases) {
      List<Report> own =
          reports.stream().filter(it -> it.file().equals(edited.name() + ".java")).toList();
      assertThat(own.stream().filter(it -> has(it, "invalid-option")).toList()).isEmpty();
      // An edit can make a chart invalid in itself, and then there is no machine to restore into.
      if (own.stream().allMatch(it -> !it.isError() || has(it, "breaks-stored"))) {
        verdicts.put(edited, own);
      }
    }
    try (URLClassLoader before = released.loader();
        URLClassLoader after = compile("edited", List.copyOf(verdicts.keySet())).loader()) {
      for (long seed : seeds) {
        SnapshotGraph<?> stored = graph(new Revision(seed), "Released" + seed, before);
        Set<Snapshot<Object>> snapshots = stored.storable();
        for (Case edited : verdicts.keySet().stream().filter(it -> it.seed() == seed).toList()) {
          SnapshotGraph<?> restored = graph(edited.revision(), edited.name(), after);
          judge(edited, fate(edited, stored, snapshots, restored), verdicts.get(edited));
        }
      }
    }
  }

  private Javac release(List<Long> seeds) throws IOException {
    Map<String, String> sources = new HashMap<>();
    seeds.forEach(
        seed -> sources.put("Released" + seed, new Revision(seed).source("Released" + seed)));
    Javac javac = Javac.compile(directory.resolve("released"), sources);
    assertThat(javac.reports().stream().filter(Report::isError).toList()).isEmpty();
    Path release = Files.createDirectories(directory.resolve("releases/1.0"));
    for (long seed : seeds) {
      String lock = "Chart" + seed + "Machine.lock";
      Files.copy(javac.directory().resolve("released" + seed).resolve(lock), release.resolve(lock));
    }
    return javac;
  }

  private static Case edit(long seed, int number) {
    Dice dice = new Dice(seed * 1_000 + number);
    Revision revision = new Revision(seed);
    List<Edit> edits = new ArrayList<>();
    for (int wanted = dice.percent(70) ? 1 : 2; edits.size() < wanted; ) {
      Edit edit = dice.pick(List.of(Edit.values()));
      if (edit.apply(revision, dice)) {
        edits.add(edit);
      }
    }
    return new Case("Chart" + seed + "Edit" + number, seed, revision, edits);
  }

  private Javac compile(String folder, List<Case> cases, String... options) throws IOException {
    Map<String, String> sources = new HashMap<>();
    cases.forEach(edited -> sources.put(edited.name(), edited.revision().source(edited.name())));
    return Javac.compile(directory.resolve(folder), sources, options);
  }

  private SnapshotGraph<?> graph(Revision revision, String name, ClassLoader loader)
      throws ReflectiveOperationException {
    RandomChart chart = revision.chart();
    Class<?> type =
        loader.loadClass(name.toLowerCase(Locale.ROOT) + "." + chart.name() + "Machine");
    // Each call is tried with each failure, which makes a snapshot cost several times as much.
    return new SnapshotGraph<>(
        chart, type, chart.takesFailures() ? mostSnapshots / 5 : mostSnapshots);
  }

  private static Fate fate(
      Case edited,
      SnapshotGraph<?> before,
      Set<Snapshot<Object>> snapshots,
      SnapshotGraph<?> after) {
    Map<Snapshot<Object>, List<Snapshot<Object>>> restored = new HashMap<>();
    Revision released = new Revision(edited.seed());
    RandomChart chart = released.chart();
    for (Snapshot<Object> snapshot : snapshots) {
      if (snapshot.active().stream()
          .flatMap(id -> chart.state(id).outwards().stream())
          .anyMatch(state -> hasSwapped(released.withId(state.id), released, edited.revision()))) {
        return Fate.SWAPPED;
      }
      restored.put(snapshot, after.restore(snapshot));
      if (restored.get(snapshot).isEmpty()) {
        return Fate.REFUSED;
      }
    }
    if (before.isWhole()) {
      after.storable();
      after.explore(restored.values().stream().flatMap(List::stream).collect(Collectors.toSet()));
    }
    if (!before.isWhole() || !after.isWhole()) {
      return Fate.UNKNOWN;
    }
    return snapshots.stream()
            .anyMatch(
                it -> !before.isStuck(it) && restored.get(it).stream().anyMatch(after::isStuck))
        ? Fate.STUCK
        : Fate.FINE;
  }

  /** Whether following ids forwards and names back leads round to a state through others. */
  private static boolean hasSwapped(Part state, Revision released, Revision edited) {
    Part next = state;
    for (int steps = 0; steps < released.parts.size(); steps++) {
      Part heir = edited.withId(next.id);
      next =
          released.parts.stream()
              .filter(part -> heir != null && part.name.equals(heir.name))
              .findFirst()
              .orElse(null);
      if (next == null || next == state) {
        return next != null && steps > 0;
      }
    }
    return false;
  }

  private void judge(Case edited, Fate fate, List<Report> reports) {
    tally.merge(fate, 1, Integer::sum);
    List<Report> errors = reports.stream().filter(it -> has(it, "breaks-stored")).toList();
    boolean saysStuck = errors.stream().anyMatch(it -> it.text().contains("come back stuck"));
    boolean agrees =
        switch (fate) {
          case FINE -> errors.isEmpty();
          case REFUSED, SWAPPED -> !errors.isEmpty() && !saysStuck;
          case STUCK -> saysStuck;
          case UNKNOWN -> true;
        };
    if (!agrees) {
      disagreements.add(
          "%s after %s is %s, but the gate says %s"
              .formatted(
                  edited.name(),
                  edited.edits(),
                  fate,
                  reports.stream()
                      .filter(it -> has(it, "breaks-stored") || has(it, "release-unproved"))
                      .map(Report::text)
                      .toList()));
    }
  }

  private static boolean has(Report report, String tag) {
    return report.text().startsWith("[fsm:" + tag + "]");
  }
}
