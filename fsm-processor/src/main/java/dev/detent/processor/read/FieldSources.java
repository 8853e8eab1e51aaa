package dev.detent.processor.read;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Reads from javac's syntax trees where a final field gets its value. */
final class FieldSources {
  /** Names are not resolved yet while processors run, so factory methods go by their names. */
  private static final Pattern FACTORY =
      Pattern.compile("new[A-Z]\\w*|noneOf|allOf|clone|builder|create");

  private static final Pattern WRAPPER = Pattern.compile("(synchronized|checked)[A-Z]\\w*");

  private FieldSources() {}

  /** Whether its class gives it a new object; null if the source is not to be had. */
  static @Nullable Boolean isCreatedInPlace(
      ProcessingEnvironment environment, VariableElement field) {
    Trees trees = JavacTrees.trees(environment);
    TreePath path = trees == null ? null : trees.getPath(field);
    if (path == null || !(path.getLeaf() instanceof VariableTree variable)) {
      return null;
    }
    if (variable.getInitializer() != null) {
      return creates(variable.getInitializer());
    }
    ClassTree owner = (ClassTree) path.getParentPath().getLeaf();
    Assignments assignments = new Assignments(field.getSimpleName().toString());
    for (Tree member : owner.getMembers()) {
      if (member instanceof BlockTree
          || (member instanceof MethodTree method && method.getName().contentEquals("<init>"))) {
        assignments.scan(member, null);
      }
    }
    return assignments.created;
  }

  private static boolean creates(ExpressionTree value) {
    if (value instanceof ParenthesizedTree inner) {
      return creates(inner.getExpression());
    } else if (value instanceof TypeCastTree cast) {
      return creates(cast.getExpression());
    } else if (value instanceof ConditionalExpressionTree either) {
      return creates(either.getTrueExpression()) || creates(either.getFalseExpression());
    } else if (value instanceof MethodInvocationTree call) {
      String name =
          call.getMethodSelect() instanceof MemberSelectTree member
              ? member.getIdentifier().toString()
              : call.getMethodSelect().toString();
      return FACTORY.matcher(name).matches()
          || (WRAPPER.matcher(name).matches()
              && call.getArguments().stream().anyMatch(FieldSources::creates));
    }
    return value instanceof NewClassTree || value instanceof NewArrayTree;
  }

  /** Looks for an assignment of a new object to one field. */
  private static final class Assignments extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final String field;
    private boolean created;

    Assignments(String field) {
      this.field = field;
    }

    @Override
    public @Nullable Void visitAssignment(AssignmentTree assignment, @Nullable Void unused) {
      String target = assignment.getVariable().toString();
      created |=
          (target.equals(field) || target.equals("this." + field))
              && creates(assignment.getExpression());
      return super.visitAssignment(assignment, null);
    }
  }
}
