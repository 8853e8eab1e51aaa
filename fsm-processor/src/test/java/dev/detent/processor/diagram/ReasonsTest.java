package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

/** A reason is any text, and none of it may become markup. */
class ReasonsTest {
  private static final String SHOP =
      """
      @StateMachine(events = Chart.Event.class)
      @Allow({"dead-end", "unused-event"})
      class Chart {
        enum Event { BUY, SELL, ASK }

        @State(id = 1)
        @Reject(named = {"BUY", "SELL"}, reason = "<b>[[x]] --y-- direction LR\\n\\\\N\\0\\uffff")
        @Reject(named = "ASK")
        static class Shut {}
      }
      """;

  @Test
  void mermaidShowsItAsText() throws IOException {
    assertThat(Machines.draw(SHOP, Format.MERMAID))
        .endsWith(
            """
              s1 : reject ASK
              s1 : reject BUY, SELL#58; #34;#60;b#62;[#91;x]#93; -#45;y-#45; direction#32;LR\
            #92;n#92;#92;N#92;u0000#92;uffff#34;
            """);
  }

  @Test
  void plantUmlShowsItAsText() throws IOException {
    assertThat(Machines.draw(SHOP, Format.PLANTUML))
        .contains("<U+003C>b<U+003E>[<U+005B>x]<U+005D> -<U+002D>y-<U+002D> direction LR<U+005C>n");
  }

  @Test
  void graphvizShowsItAsText() throws IOException {
    assertThat(Machines.draw(SHOP, Format.DOT))
        .contains("&quot;&lt;b&gt;[[x]] --y-- direction LR\\\\n\\\\\\\\N\\\\u0000");
  }

  @Test
  void scxmlStaysWellFormed() throws Exception {
    InputSource text = new InputSource(new StringReader(Machines.draw(SHOP, Format.SCXML)));
    var states =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(text)
            .getElementsByTagName("state");

    assertThat(((Element) states.item(states.getLength() - 1)).getAttribute("detent:reasons"))
        .isEqualTo("BUY SELL: \"<b>[[x]] --y-- direction LR\\n\\\\N\\u0000\\uffff\"");
  }

  @Test
  void aLongOneIsCutShortInAPicture() throws IOException {
    String wordy = SHOP.replace("<b>", "a".repeat(100));

    assertThat(Machines.draw(wordy, Format.DOT)).contains("&quot;" + "a".repeat(57) + "...&quot;");
  }
}
