package dev.detent.jdbc;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets a thread in once no other is running inside. One that waits inside, as for a row's lock,
 * holds up nobody: whoever has that lock must get in to release it.
 */
final class Turnstile {
  private static final long LOOK_AGAIN_NANOS = 500_000;

  interface Call {
    @Nullable Object run() throws Throwable;
  }

  private final Lock queue = new ReentrantLock(true);
  private final Set<Thread> inside = ConcurrentHashMap.newKeySet();
  private volatile @Nullable Thread next;

  @Nullable Object pass(Call call) throws Throwable {
    Thread self = Thread.currentThread();
    if (inside.contains(self)) {
      return call.run();
    }
    enter(self);
    try {
      return call.run();
    } finally {
      inside.remove(self);
      LockSupport.unpark(next);
    }
  }

  private void enter(Thread self) {
    queue.lock();
    try {
      next = self;
      // Nothing signals that a thread has begun to wait, so this looks again and again.
      while (inside.stream().anyMatch(other -> other.getState() != Thread.State.TIMED_WAITING)) {
        LockSupport.parkNanos(LOOK_AGAIN_NANOS);
      }
      inside.add(self);
    } finally {
      next = null;
      queue.unlock();
    }
  }
}
