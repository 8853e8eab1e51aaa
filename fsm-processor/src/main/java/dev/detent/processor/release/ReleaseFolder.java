package dev.detent.processor.release;

import dev.detent.processor.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The folder that {@code -Afsm.released} names: a folder for each release, with its locks. */
final class ReleaseFolder {
  static final String EXTENSION = ".lock";

  /** A lock takes less than 100 bytes for a typical transition, so no real one comes near. */
  private static final int MOST_MEBIBYTES = 32;

  /** Enough for a release and a package. It keeps a wrong option from walking a whole disk. */
  private static final int DEEPEST = 24;

  private final Path directory;

  /** By the simple name of the machine. */
  private final Map<String, List<Path>> locks = new TreeMap<>();

  ReleaseFolder(Path directory) throws IOException {
    this.directory = directory;
    try (Stream<Path> files = Files.walk(directory, DEEPEST, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.sorted().toList()) {
        String name = String.valueOf(file.getFileName());
        if (name.toLowerCase(Locale.ROOT).endsWith(EXTENSION) && !file.equals(directory)) {
          String machine = name.substring(0, name.length() - EXTENSION.length());
          locks.computeIfAbsent(machine, unused -> new ArrayList<>()).add(file);
        }
      }
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** The simple names of the machines that have a lock in some release. */
  List<String> machines() {
    return List.copyOf(locks.keySet());
  }

  /**
   * By release, the files named after a machine. They may lie in subfolders, which is how two
   * packages keep machines of one name. One that is in no release is listed under the empty name.
   */
  Map<String, List<Path>> locksOf(String machine) {
    Map<String, List<Path>> byRelease = new TreeMap<>();
    for (Path file : locks.getOrDefault(machine, List.of())) {
      Path relative = directory.relativize(file);
      String release = relative.getNameCount() == 1 ? "" : relative.getName(0).toString();
      byRelease.computeIfAbsent(release, unused -> new ArrayList<>()).add(file);
    }
    return byRelease;
  }

  static String read(Path file) throws UnreadableLock {
    try {
      if (!Files.isRegularFile(file)) {
        throw UnreadableLock.damaged("is not a file");
      }
      if (Files.size(file) > (long) MOST_MEBIBYTES << 20) {
        throw UnreadableLock.damaged("is larger than the limit of " + MOST_MEBIBYTES + " MiB");
      }
      return Files.readString(file);
    } catch (CharacterCodingException e) {
      throw UnreadableLock.damaged("is not UTF-8 text");
    } catch (IOException e) {
      throw UnreadableLock.damaged("cannot be read (" + Text.escape(e.toString()) + ")");
    }
  }
}
