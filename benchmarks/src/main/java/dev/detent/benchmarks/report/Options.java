package dev.detent.benchmarks.report;

import dev.detent.benchmarks.Contender;
import dev.detent.benchmarks.PlayBenchmark;
import dev.detent.benchmarks.Work;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The command line.
 *
 * @param named the contenders asked for, or none for all
 * @param merge the files of earlier runs to report, in place of measuring
 */
record Options(
    Set<Work> works,
    Set<Contender> named,
    Effort effort,
    int events,
    List<String> jvmArgs,
    Path out,
    List<Path> merge) {

  static final String USAGE =
      """
      Usage: benchmarks/run [OPTION]...

        --work NAMES        from: %s
        --contenders NAMES  from: %s
                            Names are separated by commas. A first word, such as "door", stands for all.
        --jdk DIR           the JDK to measure (default: JAVA_HOME, else the java on the path)
        --thorough          more forks and longer iterations: hours, instead of eight minutes
        --smoke             only check that everything runs: the figures mean nothing
        --events N          the length of the event sequence, a multiple of 1000 (default: 1000)
        --jvm-arg ARG       an option for the measured JVMs; may be repeated
        --out DIR           where jdkN.samples and the logs go (default: benchmarks/target/report)
        --merge FILE        measure nothing, and print the tables for these .samples files; may be
                            repeated, and a later file of one JDK replaces the works that it holds
        --no-build          use the jar of the last build
      """
          .formatted(names(Work.class), names(Contender.class));

  static Options parse(List<String> args) {
    Set<Work> works = EnumSet.allOf(Work.class);
    Set<Contender> named = Set.of();
    Effort effort = Effort.DEFAULT;
    int events = PlayBenchmark.BATCH;
    List<String> jvmArgs = new ArrayList<>();
    List<Path> merge = new ArrayList<>();
    Path out = Path.of("benchmarks/target/report");
    for (Iterator<String> rest = args.iterator(); rest.hasNext(); ) {
      String option = rest.next();
      switch (option) {
        case "--work" -> works = choose(Work.class, value(option, rest));
        case "--contenders" -> named = choose(Contender.class, value(option, rest));
        case "--thorough" -> effort = Effort.THOROUGH;
        case "--smoke" -> effort = Effort.SMOKE;
        case "--events" -> events = length(value(option, rest));
        case "--jvm-arg" -> jvmArgs.add(value(option, rest));
        case "--out" -> out = Path.of(value(option, rest));
        case "--merge" -> merge.add(Path.of(value(option, rest)));
        default -> throw new IllegalArgumentException("Unknown option " + option + ".");
      }
    }
    Options options = new Options(works, named, effort, events, jvmArgs, out, merge);
    if (works.stream().allMatch(work -> options.contenders(work).isEmpty())) {
      throw new IllegalArgumentException("None of those contenders can express that work.");
    }
    return options;
  }

  /** Who is measured on a work. */
  List<Contender> contenders(Work work) {
    return work.contenders().stream()
        .filter(each -> named.isEmpty() ? !effort.omits(work, each) : named.contains(each))
        .toList();
  }

  private static String value(String option, Iterator<String> rest) {
    if (!rest.hasNext()) {
      throw new IllegalArgumentException(option + " needs a value.");
    }
    return rest.next();
  }

  private static int length(String value) {
    if (!value.matches("[1-9][0-9]{0,3}000")) {
      throw new IllegalArgumentException(
          "--events needs a multiple of 1000 below ten million, not " + value + ".");
    }
    return Integer.parseInt(value);
  }

  private static <T extends Enum<T>> Set<T> choose(Class<T> type, String names) {
    Set<T> chosen = EnumSet.noneOf(type);
    for (String name : names.split(",", -1)) {
      List<T> matches =
          Arrays.stream(type.getEnumConstants())
              .filter(each -> (name(each) + "-").startsWith(name + "-"))
              .toList();
      if (matches.isEmpty()) {
        throw new IllegalArgumentException("\"" + name + "\" is not one of " + names(type) + ".");
      }
      chosen.addAll(matches);
    }
    return chosen;
  }

  private static String names(Class<? extends Enum<?>> type) {
    return String.join(", ", Arrays.stream(type.getEnumConstants()).map(Options::name).toList());
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
