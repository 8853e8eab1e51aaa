package dev.detent.jackson;

import dev.detent.runtime.store.CodecException;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What is done about a value that would not be stored as its author means it: refuse, or warn. */
final class Losses {
  /** Paths through a recursive class have no end, and neither would the set of them. */
  private static final int MAX_REMEMBERED = 1000;

  private final boolean onlyWarn;
  private final Set<String> logged = ConcurrentHashMap.newKeySet();

  Losses(boolean onlyWarn) {
    this.onlyWarn = onlyWarn;
  }

  void report(String subject, List<String> problems) {
    if (!onlyWarn) {
      throw new CodecException(
          subject
              + " was not written. "
              + String.join(" ", problems)
              + " JsonCodec.Builder.warnOfLosses turns this refusal into a warning.");
    }
    if (logged.size() > MAX_REMEMBERED) {
      logged.clear();
    }
    for (String problem : problems) {
      if (logged.add(subject + problem)) {
        System.getLogger(JsonCodec.class.getName())
            .log(Level.WARNING, subject + " was written with a loss. " + problem);
      }
    }
  }
}
