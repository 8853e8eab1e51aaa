package dev.detent.jackson;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.net.URL;
import java.nio.ByteBuffer;
import java.time.temporal.Temporal;
import java.util.Calendar;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Equality of values that are written whole, some of which have no useful {@code equals}. */
final class Values {
  private static final Set<Object> EMPTY =
      Set.of(Optional.empty(), OptionalInt.empty(), OptionalLong.empty(), OptionalDouble.empty());

  private Values() {}

  /** Whether it is what a JSON null is read as. */
  static boolean standsForNull(@Nullable Object copy) {
    return copy == null
        || EMPTY.contains(copy)
        || (copy instanceof JsonNode node && node.isNull())
        || ((copy instanceof Optional<?> || copy instanceof AtomicReference<?>)
            && standsForNull(Shapes.referent(copy)));
  }

  static boolean canCompare(Object value, boolean hasEquals) {
    return hasEquals || value instanceof Pattern || isItsText(value);
  }

  static boolean areEqual(Object original, Object copy, boolean hasEquals) {
    if (original instanceof Pattern pattern && copy instanceof Pattern other) {
      return pattern.pattern().equals(other.pattern()) && pattern.flags() == other.flags();
    } else if (original instanceof JsonNode tree && copy instanceof JsonNode other) {
      return tree.equals((a, b) -> spellTheSame(a, b) ? 0 : 1, other);
    } else if (original instanceof ByteBuffer buffer && copy instanceof ByteBuffer other) {
      // Its equals sees only the bytes that remain.
      return buffer.equals(other)
          && buffer.position() == other.position()
          && buffer.order().equals(other.order());
    } else if (original instanceof Throwable failure
        && isItsText(original)
        && copy instanceof Throwable other) {
      return causes(failure).equals(causes(other));
    } else if (original instanceof URL || (!hasEquals && isItsText(original))) {
      // The equals of a URL looks its host up.
      return original.getClass() == copy.getClass() && original.toString().equals(copy.toString());
    }
    return original.equals(copy);
  }

  static boolean hasPlainHash(Object value) {
    return value instanceof String
        || value instanceof Enum<?>
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Double
        || value instanceof BigDecimal
        || value instanceof UUID
        || (value instanceof Temporal && Classes.isJdk(value.getClass()));
  }

  static String remedy(Object original) {
    if (original instanceof Pattern) {
      return "would lose its flags. Put them in the expression, as in (?i)";
    } else if (original instanceof ByteBuffer) {
      return "would lose its position or its byte order. Store a byte array";
    } else if (original instanceof Throwable) {
      return "would lose the class of a cause. Store what you need of it as text";
    } else if (original instanceof Calendar) {
      return "would lose its time zone or its week. Use a ZonedDateTime";
    }
    return "would come back as a different %s. See to it that it is both written and read, or give it a serializer that keeps all of it"
        .formatted(original.getClass().getTypeName());
  }

  /** An exception and its causes as text, which starts with the name of each one's class. */
  private static List<String> causes(Throwable failure) {
    return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
        .map(Throwable::toString)
        .toList();
  }

  private static boolean isItsText(Object value) {
    return Classes.isJdk(value.getClass())
        && (value instanceof Number
            || value instanceof CharSequence
            || value instanceof AtomicBoolean
            || value instanceof Throwable);
  }

  /** A tree stands for its JSON, in which a long 5 is an int 5, and bytes are a string. */
  private static boolean spellTheSame(JsonNode original, JsonNode copy) {
    return original.toString().equals(copy.toString())
        || (original.isNumber()
            && copy.isNumber()
            && new BigDecimal(original.asText()).compareTo(new BigDecimal(copy.asText())) == 0);
  }
}
