package dev.detent.jackson;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;

/** Catches what the codec logs. */
final class Warnings {
  private Warnings() {}

  static List<String> during(Runnable work) {
    List<String> messages = new ArrayList<>();
    Logger logger = Logger.getLogger(JsonCodec.class.getName());
    logger.setFilter(entry -> !messages.add(entry.getMessage()));
    try {
      work.run();
    } finally {
      logger.setFilter(null);
    }
    return messages;
  }
}
