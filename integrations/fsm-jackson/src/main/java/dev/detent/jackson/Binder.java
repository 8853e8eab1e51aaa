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
  private final ObjectReader reader;

  Binder(ObjectMapper mapper, String text) throws IOException {
    budget = new HeapBudget(text);
    json = new LimitedParser(mapper.createParser(text), budget);
    reader =
        mapper.reader(
            mapper
                .getDeserializationConfig()
                .getAttributes()
                .withSharedAttribute(HeapBudget.class, budget)
                .withSharedAttribute(UnknownFields.class, unknownFields));
  }

  /** Reads the value at the parser. */
  @Nullable Object read(JavaType type, String path) throws IOException {
    try {
      return reader.forType(type).readValue(json);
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
