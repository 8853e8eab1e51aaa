package dev.detent.runtime.internal;

import dev.detent.runtime.Snapshot;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The events and commands that wait for the step under way, oldest first. */
public final class EventQueue implements Part {
  public static final int EVENT = 0;
  public static final int DONE = 1;
  public static final int SWITCH = 2;
  public static final int STOP = 3;

  /** Takes the place of the state in a {@link #STOP} that a new start is to follow. */
  public static final int AND_RESTART = ChartState.NONE - 1;

  private static final int COMMAND_BITS = 2;

  // A ring whose length is a power of two. Each code holds a state above a command.
  private @Nullable Object[] events = new Object[4];
  private int[] codes = new int[4];
  private int head;
  private int size;

  /**
   * The leaves as they were stored, while completions from a restore are waiting. A snapshot
   * repeats them, since a former id among them may be the only sign that those are due.
   */
  private List<Integer> restoredLeaves = List.of();

  EventQueue() {}

  void add(int command, int state, @Nullable Object event, Object machine) {
    Limits.requireRoom(size, "queued events", machine);
    if (size == codes.length) {
      grow();
    }
    int tail = (head + size++) & (codes.length - 1);
    events[tail] = event;
    codes[tail] = (state << COMMAND_BITS) | command;
  }

  private void grow() {
    @Nullable Object[] moreEvents = new Object[2 * size];
    int[] moreCodes = new int[2 * size];
    for (int i = 0; i < size; i++) {
      moreEvents[i] = events[(head + i) & (size - 1)];
      moreCodes[i] = codes[(head + i) & (size - 1)];
    }
    events = moreEvents;
    codes = moreCodes;
    head = 0;
  }

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** The command of the oldest entry. */
  int command() {
    return codes[head] & ((1 << COMMAND_BITS) - 1);
  }

  /** The state of the oldest entry. */
  int state() {
    return codes[head] >> COMMAND_BITS;
  }

  /** Removes the oldest entry, and returns its event if it has one. */
  @Nullable Object remove() {
    Object event = events[head];
    events[head] = null;
    head = (head + 1) & (codes.length - 1);
    size--;
    return event;
  }

  boolean holdsRestart() {
    for (int i = 0; i < size; i++) {
      if (code(i) >> COMMAND_BITS == AND_RESTART) {
        return true;
      }
    }
    return false;
  }

  private int code(int position) {
    return codes[(head + position) & (codes.length - 1)];
  }

  /** Takes on the completions that wait in a machine at rest, or in its checkpoint. */
  void copyFrom(EventQueue other, Object machine) {
    rollback();
    for (int i = 0; i < other.size; i++) {
      add(DONE, other.code(i) >> COMMAND_BITS, null, machine);
    }
    restoredLeaves = other.restoredLeaves;
  }

  /** The states whose completions are among so many of the oldest entries, in their order. */
  int[] completionsAmongFirst(int entries) {
    int[] states = new int[entries];
    int count = 0;
    for (int i = 0; i < entries; i++) {
      int code = codes[(head + i) & (codes.length - 1)];
      if ((code & ((1 << COMMAND_BITS) - 1)) == DONE) {
        states[count++] = code >> COMMAND_BITS;
      }
    }
    return Arrays.copyOf(states, count);
  }

  /** Entries are never provisional. */
  @Override
  public void commit() {}

  /** A failure drops all that was waiting. */
  @Override
  public void rollback() {
    while (size > 0) {
      remove();
    }
  }

  /** At rest, the queue holds only the completions that a restore found due. */
  @Override
  public <E> Snapshot<E> save(MachineCore<?, E> machine, Snapshot<E> snapshot) {
    Set<Integer> states = new HashSet<>();
    for (int i = 0; i < size; i++) {
      states.add(code(i) >> COMMAND_BITS);
    }
    Snapshot<E> saved = snapshot.withCompleted(Completions.taken(machine, states));
    return isEmpty() ? saved : saved.withActive(restoredLeaves);
  }

  @Override
  public void load(MachineCore<?, ?> machine, Snapshot<?> snapshot) {
    restoredLeaves = snapshot.active();
    Completions.queueDue(machine, snapshot);
  }
}
