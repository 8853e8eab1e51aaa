package dev.detent.processor.model;

import java.util.List;

/** One {@code @Migrated}: the user migrates what a release stored under these ids. */
public record Migration(String release, List<Integer> ids) {}
