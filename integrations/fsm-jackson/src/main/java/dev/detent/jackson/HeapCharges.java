package dev.detent.jackson;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.DeserializationConfig;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.deser.AbstractDeserializer;
import com.fasterxml.jackson.databind.deser.BeanDeserializerBase;
import com.fasterxml.jackson.databind.deser.BeanDeserializerModifier;
import com.fasterxml.jackson.databind.deser.std.ContainerDeserializerBase;
import com.fasterxml.jackson.databind.deser.std.JsonNodeDeserializer;
import com.fasterxml.jackson.databind.deser.std.PrimitiveArrayDeserializers;
import com.fasterxml.jackson.databind.deser.std.ReferenceTypeDeserializer;
import com.fasterxml.jackson.databind.deser.std.StringArrayDeserializer;
import com.fasterxml.jackson.databind.type.ArrayType;
import com.fasterxml.jackson.databind.type.CollectionType;
import com.fasterxml.jackson.databind.type.MapType;
import com.fasterxml.jackson.databind.type.ReferenceType;
import com.fasterxml.jackson.databind.util.ClassUtil;
import java.io.IOException;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Charges each object that Jackson creates to the document's {@link HeapBudget}. */
final class HeapCharges extends BeanDeserializerModifier {
  private static final long serialVersionUID = 1;

  @Override
  public JsonDeserializer<?> modifyDeserializer(
      DeserializationConfig config, BeanDescription type, JsonDeserializer<?> deserializer) {
    // For Object and abstract types, the deserializer that they pass the work to is charged.
    // Jackson can create an inner class only with its own deserializer, unwrapped.
    boolean leftAlone =
        type.getType().isPrimitive()
            || type.getType().isJavaLangObject()
            || deserializer instanceof AbstractDeserializer
            || ClassUtil.isNonStaticInnerClass(type.getBeanClass());
    return leftAlone ? deserializer : new Charged(deserializer, 0);
  }

  @Override
  public JsonDeserializer<?> modifyEnumDeserializer(
      DeserializationConfig config,
      JavaType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    return new Charged(deserializer, 0);
  }

  @Override
  public JsonDeserializer<?> modifyReferenceDeserializer(
      DeserializationConfig config,
      ReferenceType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    return new Charged(deserializer, 0);
  }

  @Override
  public JsonDeserializer<?> modifyArrayDeserializer(
      DeserializationConfig config,
      ArrayType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    // An array is collected in pieces, and then copied into one.
    return new Charged(deserializer, 2 * Sizes.ofSlot(type.getContentType().getRawClass()));
  }

  @Override
  public JsonDeserializer<?> modifyCollectionDeserializer(
      DeserializationConfig config,
      CollectionType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    boolean array = type.isTypeOrSubTypeOf(RandomAccess.class);
    return new Charged(deserializer, array ? Sizes.ARRAY_ELEMENT : Sizes.LINKED_ELEMENT);
  }

  @Override
  public JsonDeserializer<?> modifyMapDeserializer(
      DeserializationConfig config,
      MapType type,
      BeanDescription description,
      JsonDeserializer<?> deserializer) {
    return new Charged(deserializer, 0);
  }

  private static final class Charged extends WrappingDeserializer {
    private static final long serialVersionUID = 1;
    private static final int FIELD_LEVELS = 3;

    private final int elementBytes;
    private final boolean primitiveArray;
    private final boolean bean;

    /** False if the deserializer may keep its tokens in a form that nothing else has charged. */
    private final boolean chargesItsParts;

    Charged(JsonDeserializer<?> delegate, int elementBytes) {
      super(delegate);
      JsonDeserializer<?> inner = innermost(delegate);
      this.elementBytes = elementBytes;
      this.primitiveArray = inner instanceof PrimitiveArrayDeserializers<?>;
      this.bean = inner instanceof BeanDeserializerBase;
      this.chargesItsParts =
          bean
              || primitiveArray
              || inner instanceof ContainerDeserializerBase<?>
              || inner instanceof StringArrayDeserializer
              || inner instanceof ReferenceTypeDeserializer<?>
              || inner instanceof JsonNodeDeserializer;
    }

    @Override
    protected JsonDeserializer<?> newDelegatingInstance(JsonDeserializer<?> delegate) {
      return new Charged(delegate, elementBytes);
    }

    @Override
    @Nullable Object around(DeserializationContext context, Read read) throws IOException {
      HeapBudget budget = HeapBudget.of(context);
      HeapBudget.Mark mark = budget.begin(elementBytes, primitiveArray);
      Object value = read.value();
      long bytes = Sizes.of(value);
      if (bean && value != null) {
        // Initialisers fill fields that the JSON leaves out.
        Object sibling = budget.previousOfItsClass(value);
        long fields = Sizes.ofFields(value, sibling, FIELD_LEVELS);
        bytes += sibling == null ? 0 : Math.max(0, fields - budget.keptSince(mark));
      }
      budget.end(mark, chargesItsParts ? bytes : Math.max(bytes, budget.pendingSince(mark)));
      return value;
    }
  }
}
