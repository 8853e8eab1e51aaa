package dev.detent.jackson;

import static com.google.common.truth.Truth.assertThat;
import static dev.detent.jackson.Boxes.codec;
import static dev.detent.jackson.Boxes.copy;
import static dev.detent.jackson.Boxes.document;
import static dev.detent.jackson.Boxes.saved;
import static dev.detent.jackson.RefusalTest.refusal;

import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.KeyDeserializer;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import dev.detent.jackson.Boxes.Box;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class RecordKeysTest {
  record Shelfmark(String code) {}

  record Seat(int row, Shelfmark block, Optional<LocalDate> day) {}

  private final JsonCodec<Void, Box<Map<Shelfmark, Integer>>> marks =
      codec(new TypeReference<Box<Map<Shelfmark, Integer>>>() {}).build();

  @Test
  void aRecordIsAKeyAsItsJson() {
    Seat seat = new Seat(1, new Shelfmark("\"], ="), Optional.of(LocalDate.EPOCH));

    assertThat(copy(new TypeReference<Box<Map<Seat, String>>>() {}, Map.of(seat, "ann")))
        .containsExactly(seat, "ann");
    assertThat(marks.encode(saved(Map.of(new Shelfmark("A"), 1))))
        .isEqualTo(document("{\"{\\\"code\\\":\\\"A\\\"}\":1}"));
  }

  /** Detent 0.1.0 saved this three times, and A was put before the first save and the third. */
  @Test
  void keysThatGainedLayersOpenWithEveryEntry() {
    var saved = marks.decode(Loans.fixture("layered-keys.json"));

    Map<Shelfmark, Integer> expected = new LinkedHashMap<>();
    expected.put(new Shelfmark("Shelfmark[code=Shelfmark[code=A]]"), 1);
    expected.put(new Shelfmark("B]"), 2);
    expected.put(new Shelfmark("A"), 3);
    assertThat(saved.context().value()).containsExactlyEntriesIn(expected).inOrder();
    assertThat(marks.decode(marks.encode(saved)).context()).isEqualTo(saved.context());
  }

  record Plain(String code) {
    @Override
    public String toString() {
      return code;
    }
  }

  record Valued(String code) {
    @JsonValue
    String text() {
      return code;
    }
  }

  record Cell(int column) {}

  static final class CellParser extends KeyDeserializer {
    @Override
    public Cell deserializeKey(String key, DeserializationContext context) {
      return new Cell(Integer.parseInt(key.replaceAll("\\D", "")));
    }
  }

  static final class Arranged {
    Map<Plain, Integer> plain = Map.of(new Plain("{}"), 1);
    Map<Valued, Integer> valued = Map.of(new Valued("v"), 2);

    @JsonDeserialize(keyUsing = CellParser.class)
    Map<Cell, Integer> parsed = Map.of(new Cell(7), 3);
  }

  @Test
  void aKeyThatAlreadyCameBackKeepsItsForm() {
    assertThat(codec(new TypeReference<Box<Arranged>>() {}).build().encode(saved(new Arranged())))
        .isEqualTo(
            document(
                "{\"plain\":{\"{}\":1},\"valued\":{\"v\":2},\"parsed\":{\"Cell[column=7]\":3}}"));
  }

  @Test
  void aDamagedKeyIsRefused() {
    refusal(() -> marks.decode(document("{\"{\\\"code\\\":\":1}"))).contains("/context");
    refusal(() -> marks.decode(document("{\"{}{}\":1}"))).contains("not the JSON of one record");
  }
}
