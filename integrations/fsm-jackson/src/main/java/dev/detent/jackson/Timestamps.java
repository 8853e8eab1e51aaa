package dev.detent.jackson;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.deser.std.DateDeserializers.TimestampDeserializer;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.DateSerializer;
import java.io.IOException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.Date;
import java.util.regex.Pattern;

/** Keeps the digits of a {@link Timestamp} past the millisecond, which Jackson drops. */
final class Timestamps {
  private static final Pattern PRECISE = Pattern.compile("[-+0-9]+T[0-9:]{8}\\.[0-9]{4,9}Z");

  private Timestamps() {}

  static SimpleModule module() {
    return new SimpleModule("detent-timestamps")
        .addSerializer(Timestamp.class, new Writer())
        .addDeserializer(Timestamp.class, new Reader());
  }

  private static final class Writer extends DateSerializer {
    private static final long serialVersionUID = 1;

    @Override
    public void serialize(Date date, JsonGenerator json, SerializerProvider provider)
        throws IOException {
      if (date instanceof Timestamp time && time.getNanos() % 1_000_000 != 0) {
        json.writeString(time.toInstant().toString());
      } else {
        super.serialize(date, json, provider);
      }
    }
  }

  private static final class Reader extends TimestampDeserializer {
    private static final long serialVersionUID = 1;

    @Override
    public Timestamp deserialize(JsonParser json, DeserializationContext context)
        throws IOException {
      return json.hasToken(JsonToken.VALUE_STRING) && PRECISE.matcher(json.getText()).matches()
          ? Timestamp.from(Instant.parse(json.getText()))
          : super.deserialize(json, context);
    }
  }
}
