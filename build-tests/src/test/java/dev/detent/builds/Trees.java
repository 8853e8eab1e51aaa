package dev.detent.builds;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads and writes directory trees. */
final class Trees {
  private Trees() {}

  /** The files under a directory whose names end in a suffix, sorted. */
  static List<Path> files(Path root, String suffix) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths
          .filter(Files::isRegularFile)
          .filter(path -> path.toString().endsWith(suffix))
          .sorted()
          .toList();
    }
  }

  /** The text of each file, by its relative path. */
  static Map<String, String> read(Path root) throws IOException {
    Map<String, String> texts = new TreeMap<>();
    for (Path file : files(root, "")) {
      texts.put(
          root.relativize(file).toString().replace(File.separatorChar, '/'),
          Files.readString(file));
    }
    return texts;
  }

  static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  static void copyFile(Path from, Path to) throws IOException {
    Files.createDirectories(to.getParent());
    Files.copy(from, to);
  }

  static void copy(Path from, Path to) throws IOException {
    for (Path file : files(from, "")) {
      copyFile(file, to.resolve(from.relativize(file)));
    }
  }

  /** Deletes a directory with all that it holds, if it exists. */
  static void delete(Path root) throws IOException {
    if (Files.exists(root)) {
      try (Stream<Path> paths = Files.walk(root)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  /** Replaces text that must be there. */
  static void edit(Path file, String from, String to) throws IOException {
    String text = Files.readString(file);
    if (!text.contains(from)) {
      throw new AssertionError(file + " does not contain " + from);
    }
    Files.writeString(file, text.replace(from, to));
  }
}
