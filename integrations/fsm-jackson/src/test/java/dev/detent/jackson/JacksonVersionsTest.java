package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Boxes.codec;
import static dev.detent.jackson.Boxes.copy;
import static dev.detent.jackson.Boxes.decode;
import static dev.detent.jackson.Boxes.saved;
import static dev.detent.jackson.RefusalTest.refusal;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import dev.detent.jackson.Boxes.Box;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import tools.jackson.databind.annotation.JsonNaming;
import tools.jackson.databind.annotation.JsonSerialize;
import tools.jackson.databind.ser.std.ToStringSerializer;

class JacksonVersionsTest {
  @Test
  @EnabledIfSystemProperty(named = "jackson.expected", matches = ".+")
  void aRunForAnOlderJacksonHasThatVersion() {
    ObjectMapper mapper = new ObjectMapper();
    String expected = System.getProperty("jackson.expected");

    assertThat(mapper.version().toString()).isEqualTo(expected);
    assertThat(mapper.getFactory().version().toString()).isEqualTo(expected);
  }

  record OnField(@JsonSerialize(using = ToStringSerializer.class) long account) {}

  @JsonNaming(SnakeCaseStrategy.class)
  interface Named {}

  record Inherited(int dueDay) implements Named {}

  @Retention(RetentionPolicy.RUNTIME)
  @JacksonAnnotationsInside
  @JsonSerialize(using = ToStringSerializer.class)
  @interface AsText {}

  record Bundled(@AsText long account) {}

  @Test
  void anAnnotationOfJackson3IsRefusedWhereverItIs() {
    refusal(() -> copy(new TypeReference<Box<OnField>>() {}, new OnField(1)))
        .contains("OnField.account has Jackson 3's @JsonSerialize");
    refusal(() -> copy(new TypeReference<Box<Inherited>>() {}, new Inherited(1)))
        .contains("Named has Jackson 3's @JsonNaming");
    refusal(() -> copy(new TypeReference<Box<Object>>() {}, List.of(new Bundled(1))))
        .contains("Bundled.account has Jackson 3's @JsonSerialize");
  }

  @Test
  void whatWasStoredWithoutItStillOpensAndCanBeWrittenWithAWarning() {
    var codec = codec(new TypeReference<Box<Inherited>>() {});

    Inherited stored = decode(codec, "{\"dueDay\":3}");
    List<String> warnings =
        Warnings.during(() -> codec.warnOfLosses().build().encode(saved(stored)));

    assertThat(stored).isEqualTo(new Inherited(3));
    assertThat(warnings).hasSize(1);
    assertThat(warnings.get(0)).contains("@JsonNaming");
  }

  @JsonNaming(SnakeCaseStrategy.class)
  @com.fasterxml.jackson.databind.annotation.JsonNaming(
      PropertyNamingStrategies.SnakeCaseStrategy.class)
  static final class ForBoth {
    int dueDay = 3;
  }

  @Test
  void aClassThatAlsoHasJackson2sAnnotationIsWrittenAsThatSays() {
    assertThat(codec(new TypeReference<Box<ForBoth>>() {}).build().encode(saved(new ForBoth())))
        .contains("\"due_day\":3");
  }
}
