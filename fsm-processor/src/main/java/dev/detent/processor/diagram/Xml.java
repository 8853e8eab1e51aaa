package dev.detent.processor.diagram;

import java.util.ArrayList;
import java.util.List;

/** An XML element under construction. The JDK's own writers are outside {@code java.compiler}. */
final class Xml {
  private static final String COMMENT = "#comment";

  private final String name;
  private final StringBuilder attributes = new StringBuilder();
  private final List<Xml> children = new ArrayList<>();
  private String text = "";

  Xml(String name) {
    this.name = name;
  }

  /** Appends an element and returns it. */
  Xml child(String childName) {
    Xml child = new Xml(childName);
    children.add(child);
    return child;
  }

  /** Appends a comment, which must be fixed text without a double hyphen. */
  void comment(String comment) {
    child(COMMENT).setText(comment);
  }

  /** Sets an attribute, unless the value is empty. */
  Xml set(String attribute, String value) {
    if (!value.isEmpty()) {
      attributes
          .append(' ')
          .append(attribute)
          .append("=\"")
          .append(Lines.escapeXml(value))
          .append('"');
    }
    return this;
  }

  void setText(String text) {
    this.text = text;
  }

  String toDocument() {
    Lines out = new Lines();
    out.add("<?xml version=\"1.0\" encoding=\"UTF-8\"?>");
    writeTo(out);
    return out.toString();
  }

  private void writeTo(Lines out) {
    if (name.equals(COMMENT)) {
      out.add("<!-- " + text + " -->");
      return;
    }
    String start = "<" + name + attributes;
    if (children.isEmpty()) {
      out.add(
          text.isEmpty() ? start + "/>" : start + ">" + Lines.escapeXml(text) + "</" + name + ">");
      return;
    }
    out.open(start + ">");
    children.forEach(child -> child.writeTo(out));
    out.close("</" + name + ">");
  }
}
