package dev.detent.processor.signatures;

import static com.google.common.truth.Truth.assertWithMessage;

import com.google.testing.compile.Compilation;
import dev.detent.processor.testing.Javac;
import dev.detent.processor.testing.Report;
import dev.detent.processor.testing.Source;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;

/** Holds that each random signature runs, or gets one tagged error in the user's file. */
final class Signatures {
  /** The charts are as small as can be, and only their Java is under test. */
  private static final String NO_CHART_WARNINGS = "-Afsm.allow=dead-end,stuck,unused-event";

  private Signatures() {}

  static void check(int firstSeed, int count, Path directory) throws Exception {
    List<RandomSignature> all =
        IntStream.range(firstSeed, firstSeed + count).mapToObj(RandomSignature::new).toList();
    eachGetsOneTaggedError(sources(all, true));
    eachRuns(sources(all, false), directory.resolve(firstSeed + ".jar"));
  }

  private static List<Source> sources(List<RandomSignature> all, boolean refused) {
    return all.stream()
        .filter(signature -> signature.isRefused() == refused)
        .map(RandomSignature::source)
        .toList();
  }

  private static void eachGetsOneTaggedError(List<Source> sources) {
    List<Report> reports = Report.of(compile(sources));
    for (Source source : sources) {
      List<Report> own = about(source, reports);
      assertWithMessage("%s\n%s", source.text(), own)
          .that(own.stream().map(report -> report.isError() && !report.tag().isEmpty()).toList())
          .containsExactly(true);
    }
  }

  private static void eachRuns(List<Source> sources, Path jar) throws Exception {
    Compilation compilation = compile(sources);
    List<Report> reports = Report.of(compilation);
    for (Source source : sources) {
      assertWithMessage(source.text()).that(about(source, reports)).isEmpty();
    }
    Javac.writeJar(compilation, jar);
    URL[] path = {jar.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, Signatures.class.getClassLoader())) {
      for (Source source : sources) {
        Method check = loader.loadClass(source.className()).getDeclaredMethod("check");
        check.setAccessible(true);
        assertWithMessage(source.text()).that(check.invoke(null)).isEqualTo(true);
      }
    }
  }

  /** The messages about a file and about the class that is generated from it. */
  private static List<Report> about(Source source, List<Report> reports) {
    return reports.stream()
        .filter(report -> report.file().matches("(.*/)?" + source.path() + "(Machine)?"))
        .toList();
  }

  private static Compilation compile(List<Source> sources) {
    return new Javac()
        .withOptions("-Xlint:all", "-Afsm.diagrams=none", NO_CHART_WARNINGS)
        .compile(sources);
  }
}
