package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Javadoc's own check for missing comments cannot be had without one for missing tags. */
class PublicApiTest {
  @Test
  void everyPublicTypeAndMemberHasAComment() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String module : Checkout.PUBLISHED) {
      sources.addAll(Trees.files(Checkout.ROOT.resolve(module).resolve("src/main/java"), ".java"));
    }

    assertThat(undocumented(sources)).isEmpty();
  }

  @Test
  void aMissingCommentIsFound(@TempDir Path work) throws IOException {
    Path source = work.resolve("Api.java");
    Trees.write(
        source, "package p; public interface Api { void bare(); /** Has one. */ void fine(); }");

    assertThat(undocumented(List.of(source))).containsExactly("p.Api", "p.Api.bare");
  }

  private static List<String> undocumented(List<Path> sources) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  null,
                  files,
                  null,
                  List.of("-proc:none"),
                  null,
                  files.getJavaFileObjectsFromPaths(sources));
      List<String> missing = new ArrayList<>();
      for (CompilationUnitTree unit : task.parse()) {
        String name = String.valueOf(unit.getPackageName());
        if (!name.matches(Checkout.INTERNAL_PACKAGES)) {
          unit.getTypeDecls()
              .forEach(type -> check(task, new TreePath(new TreePath(unit), type), name, missing));
        }
      }
      return missing;
    }
  }

  private static void check(JavacTask task, TreePath path, String owner, List<String> missing) {
    Tree tree = path.getLeaf();
    String name;
    if (tree instanceof ClassTree type && isPublic(type.getModifiers(), path)) {
      name = owner + "." + type.getSimpleName();
      type.getMembers().forEach(member -> check(task, new TreePath(path, member), name, missing));
    } else if (tree instanceof MethodTree method && isPublic(method.getModifiers(), path)) {
      name = owner + "." + method.getName();
    } else if (tree instanceof VariableTree field && isPublic(field.getModifiers(), path)) {
      name = owner + "." + field.getName();
    } else {
      return;
    }
    if (com.sun.source.util.Trees.instance(task).getDocComment(path) == null) {
      missing.add(name);
    }
  }

  /** An override does not count: it inherits its comment. */
  private static boolean isPublic(ModifiersTree modifiers, TreePath path) {
    Set<Modifier> flags = modifiers.getFlags();
    Tree.Kind owner = path.getParentPath().getLeaf().getKind();
    boolean implied =
        (owner == Tree.Kind.INTERFACE || owner == Tree.Kind.ANNOTATION_TYPE)
            && !flags.contains(Modifier.PRIVATE);
    return (implied || flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED))
        && !modifiers.toString().contains("@Override");
  }
}
