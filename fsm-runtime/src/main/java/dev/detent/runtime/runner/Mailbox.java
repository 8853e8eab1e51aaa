package dev.detent.runtime.runner;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs tasks on an executor in order of arrival, one at a time. Tasks must not throw. */
final class Mailbox {
  /** After this many tasks, the executor's other users get a turn. */
  private static final int TASKS_PER_TURN = 256;

  /**
   * A task, and what the runner's clock read when it was sent. Only callers' letters have a reply,
   * and only they count against the capacity.
   */
  record Letter(long arrival, Runnable task, @Nullable CompletableFuture<?> reply) {
    void fail(Throwable failure) {
      if (reply != null) {
        reply.completeExceptionally(failure);
      }
    }
  }

  /** Where the mailbox stands with its executor. */
  private enum Turn {
    /** There is nothing to do. */
    NONE,
    /** The executor has been given a task, which it may never run. */
    REQUESTED,
    /** A thread is taking letters. */
    RUNNING,
    /** A thread is taking letters, and keeps on until none is left. */
    FINAL,
    /** The letters were failed, and none will ever run. */
    ABORTED
  }

  private final Executor executor;
  private final int capacity;
  private final Consumer<RejectedExecutionException> onAbort;
  private final ReentrantLock lock = new ReentrantLock();
  private final Condition room = lock.newCondition();
  private final Queue<Letter> letters = new ArrayDeque<>();
  private int used;
  private volatile Turn turn = Turn.NONE;
  private volatile boolean closed;
  private volatile @Nullable Thread worker;

  /**
   * If the executor refuses or discards its task, the mailbox closes and calls {@code onAbort}
   * last.
   */
  Mailbox(Executor executor, int capacity, Consumer<RejectedExecutionException> onAbort) {
    this.executor = executor;
    this.capacity = capacity;
    this.onAbort = onAbort;
  }

  /** Adds a caller's task, or fails its reply. */
  void offer(Letter letter) {
    abortIfExecutorEnded();
    lock.lock();
    admitAndUnlock(letter);
  }

  /** The same, after waiting for room. The worker does not wait, since only it can make room. */
  void offer(Letter letter, long patienceNanos) throws InterruptedException {
    abortIfExecutorEnded();
    long left = isWorker() ? 0 : patienceNanos;
    lock.lockInterruptibly();
    try {
      while (used == capacity && !closed && left > 0) {
        left = room.awaitNanos(left);
      }
    } catch (InterruptedException e) {
      lock.unlock();
      throw e;
    }
    admitAndUnlock(letter);
  }

  /** Adds one of the runner's own tasks however full the mailbox is, unless it is closed. */
  void post(long arrival, Runnable task) {
    post(arrival, task, false);
  }

  /** Adds the last task that will ever run. Only the first call counts. */
  void close(long arrival, Runnable last) {
    post(arrival, last, true);
  }

  boolean isClosed() {
    return closed;
  }

  /** Whether the calling thread is inside one of the tasks. */
  boolean isWorker() {
    return Thread.currentThread().equals(worker);
  }

  /** When the oldest waiting letter was sent, if there is one. */
  long oldestArrivalOr(long otherwise) {
    lock.lock();
    try {
      Letter oldest = letters.peek();
      return oldest == null ? otherwise : oldest.arrival();
    } finally {
      lock.unlock();
    }
  }

  /** Fails what is waiting if the executor has terminated without running the mailbox's task. */
  void abortIfExecutorEnded() {
    if (turn == Turn.REQUESTED && hasExecutorEnded()) {
      abort(
          new RejectedExecutionException(
              "The runner closed: its executor terminated without running its task"));
    }
  }

  private boolean hasExecutorEnded() {
    try {
      return executor instanceof ExecutorService service && service.isTerminated();
    } catch (IllegalStateException | UnsupportedOperationException managedByAContainer) {
      return false;
    }
  }

  /**
   * Stops relying on the executor to start a task: a thread that is taking letters takes them all,
   * and if there is none they fail.
   */
  void finishOrAbort(InterruptedException cause) {
    // The turn may pass from one to the other in between, and then this tries again.
    while (turn == Turn.RUNNING || turn == Turn.REQUESTED) {
      if (!change(Turn.RUNNING, Turn.FINAL)) {
        abort(
            new RejectedExecutionException(
                "The runner closed: close() was interrupted before its executor had run its task",
                cause));
      }
    }
  }

  private boolean change(Turn from, Turn to) {
    lock.lock();
    try {
      boolean changes = turn == from;
      if (changes) {
        turn = to;
      }
      return changes;
    } finally {
      lock.unlock();
    }
  }

  private void post(long arrival, Runnable task, boolean last) {
    abortIfExecutorEnded();
    lock.lock();
    if (closed) {
      lock.unlock();
      return;
    }
    if (last) {
      closed = true;
      room.signalAll();
    }
    addAndUnlock(new Letter(arrival, task, null));
  }

  private void admitAndUnlock(Letter letter) {
    if (!closed && used < capacity) {
      used++;
      addAndUnlock(letter);
      return;
    }
    boolean wasClosed = closed;
    lock.unlock();
    letter.fail(
        wasClosed
            ? new RejectedExecutionException("The runner is closed")
            : new MailboxFullException(capacity));
  }

  private void addAndUnlock(Letter letter) {
    boolean idle = turn == Turn.NONE;
    try {
      letters.add(letter);
      if (idle) {
        turn = Turn.REQUESTED;
      }
    } finally {
      lock.unlock();
    }
    if (idle) {
      try {
        executor.execute(this::drain);
      } catch (RuntimeException | Error e) {
        if (isWorker()) {
          // The executor ran the task on this thread, and it died there.
          change(Turn.RUNNING, Turn.REQUESTED);
        }
        // A pool that cannot create a thread throws an OutOfMemoryError.
        abort(new RejectedExecutionException("The runner closed: its executor refused a task", e));
      }
    }
  }

  private void drain() {
    // A turn that the executor starts after an abort does nothing.
    while (change(Turn.REQUESTED, Turn.RUNNING) && takeTurn()) {
      if (new NextTurn().handOver()) {
        return;
      }
    }
  }

  /** Runs letters, and returns whether it stopped to give the executor's other users a turn. */
  private boolean takeTurn() {
    do {
      for (int i = 0; i < TASKS_PER_TURN; i++) {
        Letter letter = take();
        if (letter == null) {
          return false;
        }
        worker = Thread.currentThread();
        letter.task().run();
        worker = null;
      }
    } while (!change(Turn.RUNNING, Turn.REQUESTED));
    return true;
  }

  private @Nullable Letter take() {
    lock.lock();
    try {
      Letter letter = letters.poll();
      if (letter == null) {
        turn = Turn.NONE;
      } else if (letter.reply() != null) {
        used--;
        room.signal();
      }
      return letter;
    } finally {
      lock.unlock();
    }
  }

  /** Does nothing once the executor has started the task after all. */
  private void abort(RejectedExecutionException failure) {
    List<Letter> abandoned;
    lock.lock();
    try {
      if (turn != Turn.REQUESTED) {
        return;
      }
      turn = Turn.ABORTED;
      closed = true;
      abandoned = List.copyOf(letters);
      letters.clear();
      room.signalAll();
    } finally {
      lock.unlock();
    }
    worker = Thread.currentThread();
    for (Letter letter : abandoned) {
      letter.fail(failure);
    }
    onAbort.accept(failure);
    worker = null;
  }

  /** Continues the draining, without recursion on an executor that runs tasks in the caller. */
  private final class NextTurn implements Runnable {
    private volatile @Nullable Thread submitter = Thread.currentThread();
    private boolean ranInline;

    /** False if this thread has to carry on itself. */
    boolean handOver() {
      try {
        executor.execute(this);
        return !ranInline;
      } catch (RuntimeException | Error busyOrShuttingDown) {
        return false;
      } finally {
        submitter = null;
      }
    }

    @Override
    public void run() {
      if (Thread.currentThread().equals(submitter)) {
        ranInline = true;
      } else {
        drain();
      }
    }
  }
}
