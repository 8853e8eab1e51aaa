package dev.detent.processor.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.detent.processor.model.Migration;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Problems;
import dev.detent.processor.report.Text;
import dev.detent.processor.resolve.ResolvedChart;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Writes the lock file of each persistent machine, and checks it against those of its releases. */
public final class ReleaseGate {
  /** The processor option that names the folder of releases. */
  public static final String OPTION = "fsm.released";

  private final ProcessingEnvironment environment;

  /** Null without the option, or if it is wrong. */
  private final @Nullable ReleaseFolder folder;

  /** Reads the option, and reports it if it is wrong. */
  public ReleaseGate(ProcessingEnvironment environment) {
    this.environment = environment;
    Map<String, String> options = environment.getOptions();
    // An option given without a value maps to null.
    folder =
        options.containsKey(OPTION)
            ? open(Objects.requireNonNullElse(options.get(OPTION), ""))
            : null;
  }

  /** Takes a machine that has no errors. */
  public void pass(
      ResolvedChart chart, List<Migration> migrations, TypeElement root, Problems problems) {
    if (chart.signature().persistent()) {
      writeLock(chart, root);
    }
    if (folder != null) {
      check(chart, migrations, folder, problems);
    }
  }

  private @Nullable ReleaseFolder open(String value) {
    String cause = "names no folder";
    try {
      if (!value.isBlank()) {
        Path directory = Path.of(value).toAbsolutePath();
        if (Files.isDirectory(directory)) {
          return new ReleaseFolder(directory);
        }
        cause =
            "names %s, which %s"
                .formatted(directory, Files.exists(directory) ? "is a file" : "does not exist");
      }
    } catch (IOException | InvalidPathException e) {
      cause = "names " + value + ", which cannot be read (" + e + ")";
    }
    environment
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, Message.NO_RELEASE_FOLDER.text(cause));
    return null;
  }

  private void writeLock(ResolvedChart chart, TypeElement root) {
    String name = chart.type().simpleName() + ReleaseFolder.EXTENSION;
    // Bytes, because a writer would use the encoding of the sources.
    try (OutputStream file =
        environment
            .getFiler()
            .createResource(StandardLocation.SOURCE_OUTPUT, chart.type().packageName(), name, root)
            .openOutputStream()) {
      file.write(LockWriter.write(chart).getBytes(UTF_8));
    } catch (IOException e) {
      environment
          .getMessager()
          .printMessage(Diagnostic.Kind.ERROR, "Cannot write " + name + ": " + e, root);
    }
  }

  private void check(
      ResolvedChart chart, List<Migration> migrations, ReleaseFolder folder, Problems problems) {
    int errors = problems.errorCount();
    Map<String, Findings> byRelease = new LinkedHashMap<>();
    folder
        .locksOf(chart.type().simpleName())
        .forEach(
            (release, files) ->
                choose(chart, release, files, problems)
                    .map(released -> Comparison.of(released, chart, migrated(migrations, release)))
                    .ifPresent(findings -> byRelease.put(release, findings)));
    if (byRelease.isEmpty() && problems.errorCount() == errors && chart.signature().persistent()) {
      reportUnreleased(chart, folder, problems);
    }
    FindingMessages.report(chart, byRelease, problems);
  }

  /** The machine's own chart among the locks of its name in one release. */
  private Optional<ResolvedChart> choose(
      ResolvedChart chart, String release, List<Path> files, Problems problems) {
    List<ResolvedChart> own = new ArrayList<>();
    List<ResolvedChart> ownerless = new ArrayList<>();
    for (Path file : files) {
      try {
        if (release.isEmpty()) {
          throw UnreadableLock.outsideRelease();
        }
        ResolvedChart released = LockReader.read(ReleaseFolder.read(file), chart.root().origin());
        if (released.type().packageName().equals(chart.type().packageName())) {
          own.add(released);
        } else if (chart.signature().persistent() && !rootStillExists(released)) {
          ownerless.add(released);
        }
      } catch (UnreadableLock e) {
        problems.addOnce(file, chart.root().origin(), Message.UNREADABLE_LOCK, file, e.problem());
        return Optional.empty();
      }
    }
    // Snapshots hold only the simple name, so a machine may have moved to another package.
    List<ResolvedChart> chosen = own.isEmpty() ? ownerless : own;
    if (chosen.size() > 1) {
      problems.addOnce(
          files,
          chart.root().origin(),
          Message.SEVERAL_LOCKS,
          Text.escape(release),
          chart.type().canonicalName(),
          Text.list(files.stream().map(Path::toString).toList(), "and"));
      return Optional.empty();
    }
    return chosen.stream().findFirst();
  }

  private boolean rootStillExists(ResolvedChart released) {
    String root = released.root().type().canonicalName();
    return environment.getElementUtils().getTypeElement(root) != null;
  }

  private static Set<Integer> migrated(List<Migration> migrations, String release) {
    return migrations.stream()
        .filter(migration -> migration.release().equals(release))
        .flatMap(migration -> migration.ids().stream())
        .collect(Collectors.toSet());
  }

  private static void reportUnreleased(
      ResolvedChart chart, ReleaseFolder folder, Problems problems) {
    List<String> others =
        folder.machines().stream()
            .filter(name -> !name.equals(chart.type().simpleName()))
            .map(Text::escape)
            .toList();
    problems.add(
        chart.root().origin(),
        Message.UNRELEASED,
        chart.type().simpleName(),
        others.isEmpty()
            ? ""
            : " If it was called %s, keep that name with @StateMachine(name = \"...\")."
                .formatted(Text.list(others, "or")));
  }
}
