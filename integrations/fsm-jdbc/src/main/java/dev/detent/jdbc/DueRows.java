package dev.detent.jdbc;

import dev.detent.jdbc.Deadlines.Claimed;
import dev.detent.jdbc.Deadlines.Due;
import dev.detent.jdbc.Table.Version;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * The rows that are due, less those that this release leaves to another. It remembers those in
 * memory, because a note in the row would hold up the other release too.
 */
final class DueRows {
  private static final int PAGE = 500;
  private static final int MOST_REMEMBERED = 100_000;
  private static final Duration LONGEST_LEFT = Duration.ofHours(1);

  private final Deadlines deadlines;

  /** When to look at each again. A save changes the version, so it also ends the wait. */
  private final Map<Version, Instant> left = new ConcurrentHashMap<>();

  DueRows(Deadlines deadlines) {
    this.deadlines = deadlines;
  }

  /** Leaves a row alone for an hour, or until this release has a timer of its own to fire. */
  void leave(Version row, Instant now, Optional<Instant> ownDeadline) {
    Instant latest = now.plus(LONGEST_LEFT);
    if (left.size() < MOST_REMEMBERED) {
      left.put(row, ownDeadline.filter(latest::isAfter).orElse(latest));
    }
  }

  boolean isLeft(Version row, Instant now) {
    Instant until = left.get(row);
    return until != null && until.isAfter(now);
  }

  void forgetExpired(Instant now) {
    left.values().removeIf(until -> !until.isAfter(now));
  }

  /** The result may include rows that are left alone. */
  List<Claimed> claim(Sql sql, Due after, Instant now, int limit) throws SQLException {
    return deadlines.claim(sql, after, now, limit);
  }

  List<Due> list(Sql sql, Due after, Instant now, int limit) throws SQLException {
    return list(sql, after, now, now, limit);
  }

  Optional<Instant> earliest(Sql sql, Instant now) throws SQLException {
    return Stream.concat(
            list(sql, Due.FIRST, Deadlines.END, now, 1).stream().map(Due::at),
            left.values().stream().filter(now::isBefore))
        .min(Comparator.naturalOrder());
  }

  private List<Due> list(Sql sql, Due after, Instant until, Instant now, int limit)
      throws SQLException {
    List<Due> found = new ArrayList<>();
    Due position = after;
    for (int size = limit; ; size = Math.max(limit, PAGE)) {
      List<Due> page = deadlines.list(sql, position, until, size);
      for (Due due : page) {
        position = due;
        if (found.size() < limit && !isLeft(due.version(), now)) {
          found.add(due);
        }
      }
      if (found.size() == limit || page.size() < size) {
        return found;
      }
    }
  }
}
