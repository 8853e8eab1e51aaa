package dev.detent.jackson;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.detent.runtime.store.CodecException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One pass over a document, which creates its context and its events. */
final class Binder implements AutoCloseable {
  final HeapBudget budget;
  final UnknownFields unknownFields = new UnknownFields();
  final JsonParser json;
  private final ObjectMapper mapper;

  /** Null if no deserializer needs to find the budget or the unknown fields, which is quicker. */
  private final @Nullable ObjectReader withAttributes;

  Binder(Mappers mappers, String text) throws IOException {
    mapper = mappers.forReading(text);
    budget = new HeapBudget(text);
    json = new LimitedParser(mapper.createParser(text), budget);
    withAttributes =
        mappers.collectsUnknownFields() || HeapBudget.isMeasured(text)
            ? mapper.reader(
                mapper
                    .getDeserializationConfig()
                    .getAttributes()
                    .withSharedAttribute(HeapBudget.class, budget)
                    .withSharedAttribute(UnknownFields.class, unknownFields))
            : null;
  }

  /** Reads the value at the parser. */
  @Nullable Object read(JavaType type, String path) throws IOException {
    try {
      return withAttributes == null
          ? mapper.readValue(json, type)
          : withAttributes.forType(type).readValue(json);
    } catch (JsonProcessingException failure) {
      throw new CodecException(
          "The JSON at %s does not fit %s: %s"
              .formatted(path, type.getRawClass().getName(), failure.getMessage()),
          failure);
    }
  }

  @Override
  public void close() throws IOException {
    json.close();
  }
}
