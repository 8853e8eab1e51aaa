package dev.detent.builds;

import java.lang.annotation.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import org.revapi.API;
import org.revapi.AnalysisContext;
import org.revapi.AnalysisResult;
import org.revapi.Difference;
import org.revapi.DifferenceSeverity;
import org.revapi.Report;
import org.revapi.Revapi;
import org.revapi.base.CollectingReporter;
import org.revapi.base.FileArchive;
import org.revapi.java.spi.JavaModelElement;

/** Asks Revapi which changes to a jar could break a program, in source or in binary form. */
final class ApiBreaks {
  /** Other libraries' types are compared by name, so their jars are not needed. */
  private static final String CONFIGURATION =
      """
      [
        {"extension": "revapi.java", "configuration": {
          "missing-classes": {"behavior": "report", "ignoreMissingAnnotations": true}}}
      ]
      """;

  /** Revapi also reports these, which are remarks on a design and break nothing. */
  private static final Set<String> REMARKS =
      Set.of(
          "java.class.nonPublicPartOfAPI",
          "java.class.externalClassExposedInAPI",
          "java.missing.oldClass",
          "java.missing.newClass");

  /** These could clash with a member of a subclass, but only generated classes extend ours. */
  private static final Set<String> ADDITIONS =
      Set.of(
          "java.method.finalMethodAddedToNonFinalClass",
          "java.method.visibilityIncreased",
          "java.class.nonFinalClassInheritsFromNewClass");

  private ApiBreaks() {}

  /** A jar, and the others of its version that it refers to. */
  record Library(Path jar, List<Path> others) {
    private API api() {
      return API.of(new FileArchive(jar.toFile()))
          .supportedBy(others.stream().map(other -> new FileArchive(other.toFile())).toList())
          .build();
    }
  }

  /** One line for each break: the kind of change, the member, and what happened to it. */
  @SuppressWarnings("try") // Revapi declares that closing its result throws Exception.
  static List<String> between(Library released, Library current) throws Exception {
    Revapi revapi =
        Revapi.builder()
            .withAllExtensionsFromThreadContextClassLoader()
            .withReporters(List.of(CollectingReporter.class))
            .build();
    AnalysisContext context =
        AnalysisContext.builder(revapi)
            .withOldAPI(released.api())
            .withNewAPI(current.api())
            .withConfigurationFromJSON(CONFIGURATION)
            .build();
    List<String> breaks = new ArrayList<>();
    try (AnalysisResult result = revapi.analyze(context)) {
      result.throwIfFailed();
      for (Report report :
          result.getExtensions().getFirstExtension(CollectingReporter.class, null).getReports()) {
        Object member = Objects.requireNonNullElse(report.getOldElement(), report.getNewElement());
        for (Difference change : report.getDifferences()) {
          if (isApi(member) && isBreak(change)) {
            breaks.add(change.code + ": " + member + ": " + change.description);
          }
        }
      }
    }
    return breaks;
  }

  /** What a public class inherits from an internal one is internal too. */
  private static boolean isApi(Object member) {
    Element place = member instanceof JavaModelElement java ? java.getDeclaringElement() : null;
    while (place != null && !(place instanceof PackageElement)) {
      place = place.getEnclosingElement();
    }
    return !String.valueOf(place).matches(Checkout.INTERNAL_PACKAGES);
  }

  private static boolean isBreak(Difference change) {
    return !REMARKS.contains(change.code)
        && !ADDITIONS.contains(change.code)
        && !widensTarget(change)
        && change.classification.values().stream()
            .anyMatch(severity -> severity.compareTo(DifferenceSeverity.NON_BREAKING) > 0);
  }

  /** Whether an annotation may now be put in more places, and still in all the old ones. */
  private static boolean widensTarget(Difference change) {
    return change.code.equals("java.annotation.attributeValueChanged")
        && Target.class.getName().equals(change.attachments.get("annotationType"))
        && words(change.attachments.get("newValue"))
            .containsAll(words(change.attachments.get("oldValue")));
  }

  private static List<String> words(String text) {
    return Pattern.compile("\\w+").matcher(text).results().map(MatchResult::group).toList();
  }
}
