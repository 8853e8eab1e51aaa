package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.detent.builds.ApiBreaks.Library;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which changes count as breaks. Each row is the body of a public class, before and after. */
class ApiBreaksIT {
  private static final String BREAKS =
      """
      protected void m() {}                           | void m() {}
      protected void m(int i) {}                      | protected void m(long i) {}
      protected void m() {}                           | protected final void m() {}
      public void m() {}                              | public void m() throws Exception {}
      public void m(List<String> list) {}             | public void m(List<Long> list) {}
      protected static final int NONE = -1;           | protected static final int NONE = -2;
      public interface I {}                           | public interface I { void m(); }
      public enum E { A, B }                          | public enum E { B, A }
      public record R(int a) {}                       | public record R(int a, int b) {}
      public @interface A { int a() default 0; }      | public @interface A {}
      public @interface A { int a() default 0; }      | public @interface A { int a(); }
      public @interface A { int a() default 0; }      | public @interface A { int a() default 1; }
      public @interface A {}                          | public @interface A { int a(); }
      @Target({TYPE, METHOD}) public @interface A {}  | @Target(TYPE) public @interface A {}
      static class B { protected void m() {} } public static class C extends B {} \
          | static class B {} public static class C extends B {}
      """;

  private static final String HARMLESS =
      """
      void m() {}                           | protected final void other() {} public static class C {}
      public interface I {}                 | public interface I { default void m() {} }
      void m() {}                           | public void m() {}
      public enum E { A }                   | public enum E { A, B }
      public @interface A {}                | public @interface A { int a() default 0; }
      @Target(TYPE) public @interface A {}  | @Target({TYPE, METHOD}) public @interface A {}
      public static class C { protected void m() {} } \
          | static class B { protected void m() {} } public static class C extends B {}
      """;

  @TempDir Path work;

  @Test
  void everyKindOfBreakIsFound() throws Exception {
    String found = String.join("\n", breaks("dev.detent.api", BREAKS));

    List<String> rows = BREAKS.lines().toList();
    for (int row = 0; row < rows.size(); row++) {
      assertWithMessage("%s", rows.get(row)).that(found).containsMatch("Row" + row + "\\b");
    }
  }

  @Test
  void additionsAreNoBreaks() throws Exception {
    assertThat(breaks("dev.detent.api", HARMLESS)).isEmpty();
  }

  @Test
  void internalPackagesMayChange() throws Exception {
    assertThat(breaks("dev.detent.runtime.internal", BREAKS)).isEmpty();
  }

  private List<String> breaks(String packageName, String table) throws Exception {
    return ApiBreaks.between(library(packageName, table, 0), library(packageName, table, 1));
  }

  private Library library(String packageName, String table, int column) throws Exception {
    Path classes = Files.createTempDirectory(work, "classes");
    List<String> rows = table.lines().toList();
    for (int row = 0; row < rows.size(); row++) {
      Trees.write(
          classes.resolve("Row" + row + ".java"),
          """
          package %s;
          import static java.lang.annotation.ElementType.*;
          import java.lang.annotation.Target;
          import java.util.List;
          public class Row%d { %s }
          """
              .formatted(packageName, row, rows.get(row).split("\\|", 2)[column]));
    }
    Path jar = Path.of(classes + ".jar");
    Command.jdk("javac", "-d", classes, Trees.files(classes, ".java")).output();
    Command.jdk("jar", "--create", "--file", jar, "-C", classes, "dev").output();
    return new Library(jar, List.of());
  }
}
