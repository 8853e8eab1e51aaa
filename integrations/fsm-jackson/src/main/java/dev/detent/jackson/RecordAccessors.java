package dev.detent.jackson;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.core.Version;
import com.fasterxml.jackson.databind.PropertyName;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.AnnotatedMethod;
import com.fasterxml.jackson.databind.introspect.NopAnnotationIntrospector;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Marks the accessors of records as properties. The first releases of Jackson 2.15 ignore the
 * fields of a record, so with getters turned off they would write every record as an empty object.
 */
final class RecordAccessors extends NopAnnotationIntrospector {
  private static final long serialVersionUID = 1;

  static boolean areNeeded(Version jackson) {
    return jackson.getMinorVersion() == 15 && jackson.getPatchLevel() < 2;
  }

  @Override
  public @Nullable PropertyName findNameForSerialization(Annotated element) {
    boolean accessor =
        element instanceof AnnotatedMethod method
            && method.getDeclaringClass().isRecord()
            && !method.hasAnnotation(JsonIgnore.class)
            && Arrays.stream(method.getDeclaringClass().getRecordComponents())
                .anyMatch(component -> component.getAccessor().equals(method.getAnnotated()));
    return accessor ? PropertyName.USE_DEFAULT : null;
  }
}
