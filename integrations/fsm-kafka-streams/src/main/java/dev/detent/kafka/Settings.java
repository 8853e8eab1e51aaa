package dev.detent.kafka;

import org.apache.kafka.streams.processor.PunctuationType;

/** The options of {@link KeyedMachines}, fixed at the time it is attached. */
record Settings(
    String name,
    PunctuationType time,
    long checkMillis,
    int timersPerCheck,
    long firstPauseMillis,
    long longestPauseMillis,
    boolean rollingDeploys) {

  /** How long to wait after a timer has failed this many times in a row. */
  long pauseAfter(int failures) {
    return (long)
        Math.min(Math.scalb((double) firstPauseMillis, failures - 1), (double) longestPauseMillis);
  }
}
