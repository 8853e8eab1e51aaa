package dev.detent.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.std.PrimitiveArrayDeserializers;
import com.fasterxml.jackson.databind.deser.std.StringArrayDeserializer;
import com.fasterxml.jackson.databind.jsontype.TypeDeserializer;
import com.fasterxml.jackson.databind.module.SimpleDeserializers;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.ArrayType;
import org.jspecify.annotations.Nullable;

/**
 * Offers Jackson its own deserializers for arrays of primitives and strings. Older versions show
 * these to {@link HeapCharges} only if a module supplied them, and without that an {@code int[]} is
 * taken for several times its size.
 */
final class PlainArrays extends SimpleDeserializers {
  private static final long serialVersionUID = 1;

  private PlainArrays() {}

  /** Add it before the user's modules, so that theirs come first. */
  static SimpleModule module() {
    SimpleModule module = new SimpleModule("detent-arrays");
    module.setDeserializers(new PlainArrays());
    return module;
  }

  @Override
  public @Nullable JsonDeserializer<?> findArrayDeserializer(
      ArrayType type,
      DeserializationConfig config,
      BeanDescription description,
      @Nullable TypeDeserializer elementTypes,
      @Nullable JsonDeserializer<?> elements) {
    if (elements != null) {
      return null;
    }
    Class<?> element = type.getContentType().getRawClass();
    if (element.isPrimitive()) {
      return PrimitiveArrayDeserializers.forType(element);
    }
    return element == String.class ? StringArrayDeserializer.instance : null;
  }
}
