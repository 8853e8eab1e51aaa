package dev.detent.processor.testing;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.testing.compile.Compilation;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.JavaFileObject;

/** A user's folder of releases. Sources are given without their imports. */
public record Releases(Path directory) {
  private static final String IMPORTS =
      "import dev.detent.annotations.*; import dev.detent.runtime.Step;";

  /** The lock files that a source gives, by file name. */
  public static Map<String, String> locksOf(String source) throws IOException {
    Compilation compilation = compile(source);
    assertThat(compilation).succeeded();
    Map<String, String> locks = new TreeMap<>();
    for (JavaFileObject file : compilation.generatedFiles()) {
      String path = file.toUri().getPath();
      if (path.endsWith(".lock")) {
        try (InputStream in = file.openInputStream()) {
          locks.put(
              path.substring(path.lastIndexOf('/') + 1), new String(in.readAllBytes(), UTF_8));
        }
      }
    }
    return locks;
  }

  /** Does the release step. */
  public Releases add(String release, String source) throws IOException {
    for (Map.Entry<String, String> lock : locksOf(source).entrySet()) {
      write(release + "/" + lock.getKey(), lock.getValue().getBytes(UTF_8));
    }
    return this;
  }

  public Releases write(String path, byte[] content) throws IOException {
    Files.createDirectories(directory.resolve(path).getParent());
    Files.write(directory.resolve(path), content);
    return this;
  }

  public String option() {
    return "-Afsm.released=" + directory;
  }

  /** The gate's messages about a source, and any error. */
  public List<Report> check(String source) {
    List<String> warnings = List.of("unreleased", "moved-name", "release-unproved");
    return Report.of(compile(source, option())).stream()
        .filter(report -> report.isError() || warnings.contains(report.tag()))
        .toList();
  }

  public static Compilation compile(String source, String... options) {
    String text = source.replaceFirst("^(package \\w+;)?", "$0" + IMPORTS);
    return new Javac()
        .withOptions("-proc:only")
        .withOptions(options)
        .compile(List.of(new Source("Chart", text)));
  }
}
