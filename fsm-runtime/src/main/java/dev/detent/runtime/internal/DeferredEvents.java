package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The deferred events, and how far the current <em>round</em> of offers has come. A round offers
 * them oldest first, and a new one begins whenever a state is entered.
 *
 * <p>They wait in one line for each enum constant or class. If an event is deferred again and no
 * guard had a say, so would the rest of its line be, and the round skips them. Without that, events
 * that stay deferred would be offered again for each one behind them that is taken.
 */
final class DeferredEvents implements Part {
  private final Map<Object, Line> linesByKind = new HashMap<>();
  private final List<Line> lines = new ArrayList<>();

  /** The lines that this round has yet to offer from, the one with the oldest event first. */
  private final PriorityQueue<Line> round = new PriorityQueue<>(1);

  /** Entries to use again, so that deferring makes no garbage. */
  private @Nullable Entry spare;

  // Events are numbered from 1 in order of arrival.
  private long lastArrived;
  private long lastOfBacklog;
  private long lastOfRound;
  private long lastOffered;

  /** Whether a state has been entered since the last round began. */
  private boolean roundDue;

  private int size;

  void add(Object event, Object machine) {
    Limits.requireRoom(size, "deferred events", machine);
    append(event, ++lastArrived);
  }

  private void append(Object event, long number) {
    Object kind = event instanceof Enum<?> ? event : event.getClass();
    Line line = linesByKind.get(kind);
    if (line == null) {
      line = new Line();
      lines.add(line);
      linesByKind.put(kind, line);
    }
    Entry entry = newEntry(event, number);
    line.last.next = entry;
    line.last = entry;
    size++;
  }

  private Entry newEntry(Object event, long number) {
    Entry entry = spare != null ? spare : new Entry();
    spare = entry.next;
    entry.next = null;
    entry.event = event;
    entry.number = number;
    return entry;
  }

  /** Has a new round start from the oldest, once the queue is empty. */
  void offerAgain() {
    roundDue = true;
  }

  /** Starts the round that is due, if one is. Returns whether there is an event to offer. */
  boolean prepareOffer() {
    if (roundDue) {
      startRound();
    }
    if (round.isEmpty()) {
      lastOffered = lastOfRound;
    }
    return !round.isEmpty();
  }

  private void startRound() {
    roundDue = false;
    round.clear();
    lastOffered = 0;
    lastOfRound = 0;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      line.kept = line.head;
      if (line.head.next != null) {
        round.add(line);
        lastOfRound = Math.max(lastOfRound, line.last.number);
      }
    }
  }

  /** The event to offer next. One of {@link #keep} and {@link #remove} must follow. */
  Object next() {
    Entry entry = round.element().next();
    lastOffered = entry.number;
    return Objects.requireNonNull(entry.event);
  }

  /** Whether this round has more events of the kind just offered. */
  boolean hasMoreAlike() {
    return isInRound(round.element().next().next);
  }

  /** Leaves the event just offered in its place, and if asked skips the others of its kind. */
  void keep(boolean skipAlike) {
    Line line = round.remove();
    line.kept = line.next();
    if (!skipAlike) {
      rejoin(line);
    }
  }

  /** Removes the event just offered. */
  void remove() {
    Line line = round.remove();
    Entry entry = line.next();
    line.kept.next = entry.next;
    if (entry.next == null) {
      line.last = line.kept;
    }
    recycle(entry);
    rejoin(line);
  }

  private void recycle(Entry entry) {
    entry.event = null;
    entry.next = spare;
    spare = entry;
    size--;
  }

  private void rejoin(Line line) {
    if (isInRound(line.kept.next)) {
      round.add(line);
    }
  }

  private boolean isInRound(@Nullable Entry entry) {
    return entry != null && entry.number <= lastOfRound;
  }

  /** Notes the events that are waiting now, for {@link #offeredFromBacklog}. */
  void markBacklog() {
    lastOfBacklog = lastArrived;
  }

  /** Whether the event just offered was already waiting at the last {@link #markBacklog}. */
  boolean offeredFromBacklog() {
    return lastOffered <= lastOfBacklog;
  }

  /** Whether some event has yet to be offered to the states that are active. */
  private boolean isOfferOutstanding() {
    return size > 0 && (roundDue || lastOffered < lastOfRound);
  }

  /** The events, oldest first. */
  List<Object> toList() {
    Map<Long, Object> byNumber = new TreeMap<>();
    for (Line line : lines) {
      for (Entry entry = line.head.next; entry != null; entry = entry.next) {
        byNumber.put(entry.number, Objects.requireNonNull(entry.event));
      }
    }
    return new ArrayList<>(byNumber.values());
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** Keeps the lines and the entries, for a machine that is restarted or rolled back. */
  void clear() {
    for (int i = 0; size > 0; i++) {
      Line line = lines.get(i);
      for (Entry entry = line.head.next; entry != null; entry = line.head.next) {
        line.head.next = entry.next;
        recycle(entry);
      }
      line.last = line.head;
    }
    round.clear();
    lastOffered = lastOfRound;
    roundDue = false;
  }

  /** Takes on the events of a machine at rest, or of its checkpoint. */
  void copyFrom(DeferredEvents other) {
    clear();
    for (int i = 0; size < other.size; i++) {
      for (Entry entry = other.lines.get(i).head.next; entry != null; entry = entry.next) {
        append(Objects.requireNonNull(entry.event), entry.number);
      }
    }
    lastArrived = other.lastArrived;
    roundDue = other.isOfferOutstanding();
  }

  /** Events come and go between steps, so no step has anything to keep. */
  @Override
  public void commit() {}

  /** The events stay, and a round that was cut short starts again. */
  @Override
  public void rollback() {
    roundDue = isOfferOutstanding();
    round.clear();
    lastOffered = lastOfRound;
  }

  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot) {
    List<E> events = new ArrayList<>();
    for (Object event : toList()) {
      events.add(machine.asEvent(event));
    }
    return snapshot.withDeferred(events).withDeferredDue(isOfferOutstanding());
  }

  @Override
  public void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) throws Misfit {
    try {
      Snapshots.requireWithinLimit(snapshot.deferred());
      for (Object event : snapshot.deferred()) {
        if (machine.isFinished()) {
          throw new Misfit("a finished machine would lose " + event);
        }
        if (!machine.chartIndex().eventType().isInstance(event)) {
          throw new Misfit(event + " is not one of its events");
        }
        add(event, machine);
      }
    } catch (Misfit misfit) {
      throw misfit.in("the deferred events");
    }
    roundDue = snapshot.deferredDue();
    machine.hasPendingWork |= roundDue;
  }

  private static final class Entry {
    @Nullable Object event;
    long number;
    @Nullable Entry next;
  }

  /** The events of one kind, oldest first, as a linked list behind an empty head. */
  private static final class Line implements Comparable<Line> {
    final Entry head = new Entry();
    Entry last = head;

    /** The last entry that this round has offered and kept, or else the head. */
    Entry kept = head;

    Entry next() {
      return Objects.requireNonNull(kept.next);
    }

    @Override
    public int compareTo(Line other) {
      return Long.compare(next().number, other.next().number);
    }
  }
}
