package dev.detent.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.MapDeserializer;
import com.fasterxml.jackson.databind.type.MapType;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Repairs the keys that Detent 0.1.0 stored for a record of one string. It wrote {@code Sku("A")}
 * as {@code Sku[code=A]} and read all of that as the code, so each save added a layer.
 *
 * <p>One map can hold the same key under different numbers of layers. The one with the fewest was
 * put last, and becomes the plain key. The others lose only the layer of the last save, which keeps
 * them apart, so no entry is lost.
 */
final class WrappedKeys extends BeanDeserializerModifier {
  private static final long serialVersionUID = 1;

  /** The keys just read that still have layers, each with its plain form. */
  private record Layered(IdentityHashMap<Object, Object> plainForms) {}

  static boolean isWrapped(String text, Class<?> record) {
    return text.startsWith(record.getSimpleName() + "[") && text.endsWith("]");
  }

  static Object read(
      String text, Class<?> record, KeyDeserializer fromString, DeserializationContext context)
      throws IOException {
    Object asStored = fromString.deserializeKey(text, context);
    if (asStored == null || !isWrapped(text, record) || asStored.toString().equals(text)) {
      return asStored;
    }
    RecordComponent[] components = record.getRecordComponents();
    if (components.length != 1 || components[0].getType() != String.class) {
      return asStored;
    }
    String prefix = record.getSimpleName() + "[" + components[0].getName() + "=";
    int layers = 0;
    // The constructor may have changed the case of the inner layers.
    while (text.regionMatches(true, layers * prefix.length(), prefix, 0, prefix.length())
        && text.charAt(text.length() - 1 - layers) == ']') {
      layers++;
    }
    if (layers == 0) {
      return asStored;
    }
    Object saved = fromString.deserializeKey(without(1, prefix, text), context);
    if (layers > 1) {
      if (context.getAttribute(Layered.class) == null) {
        context.setAttribute(Layered.class, new Layered(new IdentityHashMap<>()));
      }
      ((Layered) context.getAttribute(Layered.class))
          .plainForms()
          .put(saved, fromString.deserializeKey(without(layers, prefix, text), context));
    }
    return saved;
  }

  private static String without(int layers, String prefix, String text) {
    return text.substring(layers * prefix.length(), text.length() - layers);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config,
      MapType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    return type.getKeyType().getRawClass().isRecord()
            && WrappingDeserializer.innermost(deserializer) instanceof MapDeserializer
        ? new Repair(deserializer)
        : deserializer;
  }

  private static final class Repair extends WrappingDeserializer {
    private static final long serialVersionUID = 1;

    Repair(JsonDeserializer<?> delegate) {
      super(delegate);
    }

    @Override
    protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> delegate) {
      return new Repair(delegate);
    }

    @Override
    @SuppressWarnings("unchecked") // Keys are replaced by others of their class.
    @Nullable Object around(DeserializationContext context, Read read) throws IOException {
      Object value = read.value();
      if (value instanceof Map<?, ?>
          && context.getAttribute(Layered.class) instanceof Layered keys) {
        unwrap((Map<Object, Object>) value, keys.plainForms());
      }
      return value;
    }

    private static void unwrap(
        Map<Object, Object> map, IdentityHashMap<Object, Object> plainForms) {
      Set<Object> taken = new HashSet<>(map.keySet());
      IdentityHashMap<Object, Object> replacements = new IdentityHashMap<>();
      map.keySet().stream()
          .filter(plainForms::containsKey)
          .sorted(Comparator.comparingInt(key -> key.toString().length()))
          .forEachOrdered(
              key -> {
                Object plain = plainForms.remove(key);
                if (taken.add(plain)) {
                  replacements.put(key, plain);
                }
              });
      if (!replacements.isEmpty()) {
        Map<Object, Object> entries = new LinkedHashMap<>(map);
        map.clear();
        entries.forEach((key, entry) -> map.put(replacements.getOrDefault(key, key), entry));
      }
    }
  }
}
