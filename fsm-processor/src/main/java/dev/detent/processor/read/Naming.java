package dev.detent.processor.read;

import com.squareup.javapoet.ClassName;
import dev.detent.processor.report.Message;
import dev.detent.processor.report.Text;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/** The names of the generated class and of its {@code StateId} constants. */
final class Naming {
  private static final Set<String> NO_CLASS_NAMES =
      Set.of("Builder", "StateId", "var", "yield", "record", "sealed", "permits");

  private Naming() {}

  static ClassName ofMachine(TypeElement root, String declared) {
    ClassName type = ClassName.get(root);
    return ClassName.get(
        type.packageName(), isClassName(declared) ? declared : type.simpleName() + "Machine");
  }

  static boolean isClassName(String name) {
    return isIdentifier(name) && !NO_CLASS_NAMES.contains(name);
  }

  /** In a copy of a subchart, it starts with the name of the includer. */
  static String ofState(int index, Structure structure, Reading reading) {
    Structure.Node node = structure.nodes().get(index);
    String prefix =
        structure.copyAround(index) == null
            ? ""
            : ofState(node.includer(), structure, reading) + "_";
    return prefix + ofClass(node, reading);
  }

  private static String ofClass(Structure.Node node, Reading reading) {
    String declared = node.annotation().is("State") ? node.annotation().text("name") : "";
    if (isIdentifier(declared)) {
      return declared;
    }
    if (!declared.isEmpty()) {
      reading.problems.add(
          node.annotation().origin().at("name"),
          Message.INVALID_NAME,
          Text.escape(declared),
          "a StateId constant");
    }
    return upperSnake(node.type().getSimpleName().toString());
  }

  static boolean isIdentifier(String name) {
    return SourceVersion.isIdentifier(name)
        && !SourceVersion.isKeyword(name)
        && name.codePoints().noneMatch(Character::isIdentifierIgnorable);
  }

  /** {@code FinWait1} becomes {@code FIN_WAIT1}, and {@code HTTPError} {@code HTTP_ERROR}. */
  private static String upperSnake(String name) {
    return name.replaceAll("(?<=[\\p{Ll}\\p{Nd}])(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})", "_")
        .toUpperCase(Locale.ROOT);
  }
}
