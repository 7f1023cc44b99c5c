package dev.pdfprinter.render.model;

import java.util.Set;
import javax.xml.XMLConstants;
import org.xml.sax.Attributes;

/** Turns the mail's {@code html} element, with all that it holds, into HTML text. */
final class HtmlBody {
  private static final Set<String> VOID =
      Set.of(
          "area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source",
          "track", "wbr");

  private final StringBuilder html = new StringBuilder("<!DOCTYPE html>\n");
  private int depth;
  private boolean inStyle;

  void start(String name, Attributes attributes) {
    depth++;
    inStyle = name.equals("style");
    html.append('<').append(name);
    for (int i = 0; i < attributes.getLength(); i++) {
      if (attributes.getURI(i).isEmpty() && !attributes.getQName(i).startsWith("xmlns")) {
        html.append(' ').append(attributes.getLocalName(i)).append("=\"");
        html.append(escape(attributes.getValue(i)).replace("\"", "&quot;")).append('"');
      }
    }
    String language = attributes.getValue(XMLConstants.XML_NS_URI, "lang");
    if (language != null && attributes.getValue("", "lang") == null) {
      html.append(" lang=\"").append(escape(language).replace("\"", "&quot;")).append('"');
    }
    html.append('>');
  }

  void text(String value) {
    // A style sheet knows no entities, and only "<" could end it.
    html.append(inStyle ? value.replace("<", "\\3c ") : escape(value));
  }

  /** Returns whether that was the end of {@code html} itself. */
  boolean end(String name) {
    inStyle = false;
    if (!VOID.contains(name)) {
      html.append("</").append(name).append('>');
    }
    return --depth == 0;
  }

  String html() {
    return html.toString();
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
