package dev.detent.processor.read;

import com.squareup.javapoet.ClassName;
import dev.detent.processor.model.Inclusion;
import dev.detent.processor.model.Origin;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * One state's copy of a subchart.
 *
 * @param annotation the {@code @Subchart}
 * @param include the {@code @Include}
 * @param idOffset its own offset plus those of the copies around it
 * @param largestOffset which of those offsets to blame if an id gets too large; null if one is
 *     negative, which has been reported
 */
record Copy(
    TypeElement subchart,
    Annotation annotation,
    Origin include,
    long idOffset,
    @Nullable Origin largestOffset) {

  String name() {
    return Access.describe(subchart);
  }

  Inclusion inclusion() {
    int offset = (int) Math.min(idOffset, Integer.MAX_VALUE);
    return new Inclusion(ClassName.get(subchart), offset, include, annotation.origin());
  }
}
