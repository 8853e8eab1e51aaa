package dev.detent.processor.model;

import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What shapes the generated class apart from its chart.
 *
 * @param suppressions the compiler warnings that the user's declarations would cause in it
 * @param hiddenNames the simple names in {@code java.lang} that a class of its package hides
 * @param marksGenerated whether its module can see {@code @Generated}
 */
public record Signature(
    boolean isPublic,
    @Nullable TypeName context,
    List<TypeName> services,
    boolean switchable,
    boolean persistent,
    boolean fixedClock,
    Set<String> suppressions,
    Set<String> hiddenNames,
    boolean marksGenerated) {}
