package dev.detent.processor.model;

import com.squareup.javapoet.ClassName;

/**
 * Where the children of a state were copied from.
 *
 * @param idOffset what was added to their ids, with the offsets of the copies around this one
 * @param origin the {@code @Include}
 * @param subchartOrigin the {@code @Subchart}
 */
public record Inclusion(ClassName subchart, int idOffset, Origin origin, Origin subchartOrigin) {}
