package dev.detent.jackson;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Attaches a value to an object for as long as that lives, whatever its {@code equals} says. */
final class WeakIdentityMap<V> {
  private final Map<Key, V> values = new ConcurrentHashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();

  /** The value must not refer to the object strongly, or both stay for ever. */
  void put(Object owner, V value) {
    removeCollected();
    values.put(new Key(owner, collected), value);
  }

  @Nullable V get(Object owner) {
    removeCollected();
    return values.isEmpty() ? null : values.get(new Key(owner, null));
  }

  private void removeCollected() {
    for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
      values.remove((Key) gone);
    }
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object owner, @Nullable ReferenceQueue<Object> queue) {
      super(owner, queue);
      hash = System.identityHashCode(owner);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object owner = get();
      return this == other || (other instanceof Key key && owner != null && key.refersTo(owner));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
