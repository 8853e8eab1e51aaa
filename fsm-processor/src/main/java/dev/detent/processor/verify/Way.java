package dev.detent.processor.verify;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a caller does to bring a new machine somewhere.
 *
 * @param stimuli events, ticks, waits, and timeouts whose time is not known
 * @param assumed all that it relies on, in order
 */
public record Way(List<Stimulus> stimuli, List<Assumption> assumed) {
  boolean isAchievable() {
    return assumed.stream().allMatch(Assumption::isAchievable);
  }

  Way then(Stimulus stimulus, List<Assumption> more) {
    return new Way(
        Stream.concat(stimuli.stream(), Stream.of(stimulus)).toList(),
        Stream.concat(assumed.stream(), more.stream()).toList());
  }
}
