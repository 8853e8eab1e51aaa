package dev.detent.processor.diagram;

import static com.google.common.truth.Truth.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class ScxmlTest {
  @Test
  void aParserFindsTheStructure() throws Exception {
    Document scxml = parse(Machines.PLAYER);

    assertThat(scxml.getDocumentElement().getNamespaceURI())
        .isEqualTo("http://www.w3.org/2005/07/scxml");
    assertThat(scxml.getElementById("BUSY").getLocalName()).isEqualTo("parallel");
    assertThat(scxml.getElementById("ENDED").getLocalName()).isEqualTo("final");
    assertThat(at(scxml, "id('ENDED')/../@initial")).isEqualTo("PLAYING");
    assertThat(at(scxml, "id('BUSY')/*[@type='deep']/*/@target")).isEqualTo("SOUND LIGHT");
    assertThat(at(scxml, "id('BUSY')/*[@target='IDLE']/@event")).isEqualTo("Play Stop");
    assertThat(at(scxml, "id('BLINKING')/*/@cond")).isEqualTo("In('ENDED') && !isHeld()");
  }

  @Test
  void awkwardNamesBecomeDistinctXmlNames() throws Exception {
    Document scxml =
        parse(
            """
            @StateMachine(initial = Chart.One.class, events = Object.class)
            final class Chart {
              interface Left { record Go() {} }
              interface Right { record Go() {} }

              @State(id = 1, name = "$1")
              @OnEvent(value = Left.Go.class, to = Two.class)
              static final class One {}

              @State(id = 2, name = "\u7b49\u5f85\u00b5")
              @OnEvent(value = Right.Go.class, to = One.class)
              static final class Two {}
            }
            """);

    assertThat(at(scxml, "id('_-24-1')/*/@event")).isEqualTo("Chart-Left-Go");
    assertThat(at(scxml, "id('\u7b49\u5f85_-B5-')/*/@event")).isEqualTo("Chart-Right-Go");
  }

  @Test
  void transitionsStandInTheOrderTriedForEachEvent() throws Exception {
    Document scxml =
        parse(
            """
            @StateMachine(initial = Chart.Desk.class, events = Chart.Visit.class)
            final class Chart {
              sealed interface Visit {}
              sealed interface Guest extends Visit {}
              sealed interface Staff extends Visit {}
              record Child() implements Guest {}
              record Adult() implements Guest {}
              record Cook() implements Staff {}
              record Porter() implements Staff {}

              @State(id = 1)
              @OnEvent(value = {Child.class, Staff.class}, to = Garden.class)
              @OnEvent(value = {Cook.class, Guest.class}, to = Kitchen.class)
              static final class Desk {}
              @State(id = 2, terminal = true) static final class Garden {}
              @State(id = 3, terminal = true) static final class Kitchen {}
            }
            """);

    assertThat(at(scxml, "id('DESK')/*[contains(@event, 'Child')]/@target")).isEqualTo("GARDEN");
    assertThat(at(scxml, "id('DESK')/*[contains(@event, 'Cook')]/@target")).isEqualTo("KITCHEN");
  }

  @Test
  void aTransitionIntoOneRegionIsTakenAroundThatRegionAndRests() throws Exception {
    Document scxml =
        parse(
            """
            @StateMachine(parallel = true)
            @When(guard = "isDark", to = Chart.Lamp.Lit.class)
            final class Chart {
              static boolean isDark() { return true; }

              @State(id = 1, initial = Lamp.Unlit.class)
              static final class Lamp {
                @State(id = 2) static final class Unlit {}
                @State(id = 3) static final class Lit {}
              }
              @State(id = 4) static final class Fan {}
            }
            """);

    assertThat(at(scxml, "id('LAMP')/../*[@target='LIT']/@type")).isEqualTo("internal");
    assertThat(at(scxml, "id('LAMP')/../*[@target='LIT']/@cond"))
        .isEqualTo("!(In('LIT')) && isDark()");
    assertThat(at(scxml, "id('FAN')/../@id")).isEqualTo("machine-regions");
  }

  @Test
  void namesThatAnInterpreterWouldConfuseAreKeptApart() throws Exception {
    Document scxml =
        parse(
            """
            @StateMachine(initial = Chart.Kept.class, events = Chart.Key.class)
            final class Chart {
              enum Key { done }

              @State(id = 1)
              static final class Kept {
                @OnEnter void enter() {}
                @OnEvent(named = "done", to = Gone.class) void delete() {}
              }
              @State(id = 2, terminal = true) static final class Gone { @OnEnter void enter() {} }
            }
            """);

    assertThat(at(scxml, "id('KEPT')/*[@target]/@event")).isEqualTo("Chart-Key-done");
    assertThat(at(scxml, "id('KEPT')/*[@target]/*")).isEqualTo("delete_()");
    assertThat(at(scxml, "id('GONE')/*/*")).isEqualTo("enter('GONE')");
  }

  @Test
  void aChartThatScxmlCanSayHasNoComment() throws Exception {
    assertThat(at(parse(Machines.LAMP), "count(//comment())")).isEqualTo("0");
  }

  /** Also checks that each id is a unique XML name, and that each reference resolves. */
  private static Document parse(String machine) throws Exception {
    String text = Machines.draw(machine, Format.SCXML);
    Document document =
        DocumentBuilderFactory.newDefaultNSInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(text)));
    NodeList elements = document.getElementsByTagName("*");
    for (int i = 0; i < elements.getLength(); i++) {
      Element element = (Element) elements.item(i);
      if (element.hasAttribute("id")) {
        String id = element.getAttribute("id");
        assertThat(document.createElementNS(null, id).getLocalName()).isEqualTo(id);
        assertThat(document.getElementById(id)).isNull();
        element.setIdAttribute("id", true);
      }
    }
    for (int i = 0; i < elements.getLength(); i++) {
      Element element = (Element) elements.item(i);
      String references =
          element.getAttribute("initial")
              + element.getAttribute("target")
              + element.getAttribute("sendid");
      references
          .replace(' ', '\n')
          .lines()
          .forEach(id -> assertThat(document.getElementById(id)).isNotNull());
    }
    return document;
  }

  private static String at(Document document, String path) throws Exception {
    return XPathFactory.newInstance().newXPath().evaluate(path, document);
  }
}
