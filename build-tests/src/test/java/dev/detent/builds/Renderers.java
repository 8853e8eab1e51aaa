package dev.detent.builds;

import static com.google.common.truth.Truth.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import net.sourceforge.plantuml.FileFormat;
import net.sourceforge.plantuml.FileFormatOption;
import net.sourceforge.plantuml.SourceStringReader;
import org.w3c.dom.NodeList;

/** Draws diagrams with the programs that users draw them with, and reads back the visible lines. */
final class Renderers {
  private Renderers() {}

  static List<String> graphviz(Path diagram) throws Exception {
    Path svg = Path.of(diagram + ".svg");
    assertThat(new Command("dot", "-Tsvg", "-o", svg, diagram).output()).isEmpty();
    return textOf(Files.readAllBytes(svg));
  }

  static List<String> plantUml(Path diagram) throws Exception {
    ByteArrayOutputStream svg = new ByteArrayOutputStream();
    String description =
        new SourceStringReader(Files.readString(diagram))
            .outputImage(svg, new FileFormatOption(FileFormat.SVG))
            .getDescription();
    assertThat(description).ignoringCase().doesNotContain("error");
    return textOf(svg.toByteArray());
  }

  /** Also gives a line such as {@code s2 in s1} for each box that Mermaid puts in another. */
  static List<String> mermaid(Path library, Path diagram) throws Exception {
    Path page = Files.createTempFile(diagram.getParent(), "mermaid", ".html");
    Files.writeString(
        page,
        Files.readString(Checkout.ROOT.resolve("build-tests/src/test/resources/mermaid.html"))
            .replace("LIBRARY", library.toUri().toString())
            .replace("DIAGRAM", Base64.getEncoder().encodeToString(Files.readAllBytes(diagram))));
    String dom =
        new Command("chromium", "--headless", "--disable-gpu", "--no-first-run", "--disable-quic")
            .with("--disable-background-networking", "--disable-component-update", "--disable-sync")
            // Chromium refuses to start its sandbox as root.
            .with(
                System.getProperty("user.name").equals("root")
                    ? List.of("--no-sandbox")
                    : List.of())
            .with("--user-data-dir=" + Files.createTempDirectory(diagram.getParent(), "profile"))
            .with("--virtual-time-budget=60000", "--dump-dom", page.toUri())
            .output();
    Matcher result = Pattern.compile("<pre id=\"result\">([^<]*)</pre>").matcher(dom);
    assertThat(result.find()).isTrue();
    List<String> lines =
        result
            .group(1)
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&amp;", "&")
            .lines()
            .toList();
    assertThat(lines).contains("rendered");
    return lines;
  }

  private static List<String> textOf(byte[] svg) throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
    NodeList texts =
        factory
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(svg))
            .getElementsByTagName("text");
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < texts.getLength(); i++) {
      lines.add(texts.item(i).getTextContent());
    }
    return lines;
  }
}
