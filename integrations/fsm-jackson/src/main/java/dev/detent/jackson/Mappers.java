package dev.detent.jackson;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.AnnotationIntrospector;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.deser.DefaultDeserializationContext;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.jsontype.PolymorphicTypeValidator;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Sets Jackson up to give back what it was given, and to refuse where it would otherwise guess. */
final class Mappers {
  private final ObjectMapper main;
  private final boolean collectsUnknownFields;
  private volatile @Nullable ObjectMapper measuring;

  private Mappers(ObjectMapper main, boolean collectsUnknownFields) {
    this.main = main;
    this.collectsUnknownFields = collectsUnknownFields;
  }

  static Mappers create(
      List<Consumer<JsonMapper.Builder>> settings,
      Set<String> eventClasses,
      int maxLength,
      Losses losses) {
    JsonMapper plain = plain(settings, eventClasses, maxLength);
    if (RecordAccessors.areNeeded(plain.version())) {
      plain.setAnnotationIntrospector(
          AnnotationIntrospector.pair(
              plain.getSerializationConfig().getAnnotationIntrospector(), new RecordAccessors()));
    }
    // These ask the plain mapper what it can do, and step in only where it cannot.
    ObjectMapper main = plain.copy().registerModule(new RecordKeys(plain));
    main.registerModule(
        new SimpleModule("detent-faithful") {
          private static final long serialVersionUID = 1;

          @Override
          public void setupModule(SetupContext setup) {
            setup.appendAnnotationIntrospector(new SealedFields(plain));
            setup.addBeanDeserializerModifier(new InitialOrder());
            setup.addBeanSerializerModifier(new Jackson3Annotations(losses));
          }
        });
    return new Mappers(main, false);
  }

  Mappers collectingUnknownFields() {
    return new Mappers(UnknownFields.collecting(main.copy()), true);
  }

  boolean collectsUnknownFields() {
    return collectsUnknownFields;
  }

  ObjectMapper main() {
    return main;
  }

  /** For a long text, one that measures the objects that it creates. Few codecs ever need it. */
  ObjectMapper forReading(String text) {
    if (!HeapBudget.isMeasured(text)) {
      return main;
    }
    ObjectMapper mapper = measuring;
    if (mapper == null) {
      mapper =
          main.copy()
              .registerModule(
                  new SimpleModule("detent-heap").setDeserializerModifier(new HeapCharges()));
      measuring = mapper;
    }
    return mapper;
  }

  /** For asking a mapper which deserializer it would use. */
  static DeserializationContext contextOf(ObjectMapper mapper) {
    return ((DefaultDeserializationContext) mapper.getDeserializationContext())
        .createDummyInstance(mapper.getDeserializationConfig());
  }

  private static JsonMapper plain(
      List<Consumer<JsonMapper.Builder>> settings, Set<String> eventClasses, int maxLength) {
    JsonFactory factory =
        JsonFactory.builder().enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION).build();
    if (factory.version().getMinorVersion() >= 15) {
      SinceJackson215.allowStrings(factory, maxLength);
    }
    JsonMapper.Builder builder =
        JsonMapper.builder(factory)
            .addModule(new Jdk8Module())
            .addModule(new JavaTimeModule())
            .addModule(Timestamps.module())
            .addModule(PlainArrays.module())
            .addModule(
                new SimpleModule("detent")
                    .addAbstractTypeMapping(Set.class, LinkedHashSet.class)
                    .setDeserializerModifier(new AbsentPrimitives()))
            // Fields are the data. Accessors would add derived values and miss private state.
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .visibility(PropertyAccessor.GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.IS_GETTER, Visibility.NONE)
            .visibility(PropertyAccessor.SETTER, Visibility.NONE)
            .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(SerializationFeature.WRITE_DURATIONS_AS_TIMESTAMPS)
            .disable(SerializationFeature.WRITE_DATES_WITH_CONTEXT_TIME_ZONE)
            .enable(SerializationFeature.WRITE_DATES_WITH_ZONE_ID)
            .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .nodeFactory(new JsonNodeFactory(true));
    // Decimals keep every digit in a tree. These go by name, since older versions lack them.
    for (JsonNodeFeature feature : JsonNodeFeature.values()) {
      if (feature.name().equals("USE_BIG_DECIMAL_FOR_FLOATS")) {
        builder.enable(feature);
      } else if (feature.name().equals("STRIP_TRAILING_BIGDECIMAL_ZEROES")) {
        builder.disable(feature);
      }
    }
    settings.forEach(setting -> setting.accept(builder));
    return builder
        .addModule(
            new SimpleModule("detent-no-classes")
                .addDeserializer(Class.class, new NoClass<>())
                .addDeserializer(JavaType.class, new NoClass<>())
                .addKeyDeserializer(Class.class, new NoClassKey()))
        .deactivateDefaultTyping()
        .polymorphicTypeValidator(new OnlyEvents(eventClasses))
        .build();
  }

  /** A class of its own, so that it is loaded only where what it calls exists. */
  private static final class SinceJackson215 {
    static void allowStrings(JsonFactory factory, int maxLength) {
      factory.setStreamReadConstraints(
          StreamReadConstraints.builder().maxStringLength(maxLength).build());
    }
  }

  /** Refuses a class named by {@code @JsonTypeInfo} before it is loaded, unless it is an event. */
  private static final class OnlyEvents extends PolymorphicTypeValidator.Base {
    private static final long serialVersionUID = 1;

    private final LinkedHashSet<String> names;

    OnlyEvents(Set<String> names) {
      this.names = new LinkedHashSet<>(names);
    }

    @Override
    public Validity validateSubClassName(MapperConfig<?> config, JavaType base, String name) {
      return names.contains(name) ? Validity.ALLOWED : Validity.DENIED;
    }
  }

  /** Jackson would load and initialise any class that a field of type {@link Class} names. */
  private static final class NoClass<T> extends JsonDeserializer<T> {
    @Override
    public T deserialize(JsonParser json, DeserializationContext context) throws IOException {
      throw refusal(json.getText(), context);
    }
  }

  private static final class NoClassKey extends KeyDeserializer {
    @Override
    public Object deserializeKey(String key, DeserializationContext context) throws IOException {
      throw refusal(key, context);
    }
  }

  private static IOException refusal(String name, DeserializationContext context) {
    return JsonMappingException.from(
        context.getParser(), "Stored data cannot name a class: " + Text.shortened(name));
  }
}
