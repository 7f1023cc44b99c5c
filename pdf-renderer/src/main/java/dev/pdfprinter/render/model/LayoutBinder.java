package dev.pdfprinter.render.model;

import static java.util.Objects.requireNonNull;
import static javax.xml.XMLConstants.W3C_XML_SCHEMA_INSTANCE_NS_URI;

import dev.pdfprinter.render.DocumentMemory;
import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.input.SchemaMessages;
import dev.pdfprinter.render.input.Violation;
import dev.pdfprinter.render.model.ElementType.Attribute;
import dev.pdfprinter.render.model.ElementType.Child;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.Locator;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Checks one document's layout XML against its schema and binds it, as SAX events arrive. It throws
 * {@link Violation} where the XML breaks the schema, and {@link RenderException} where it is too
 * large. Not thread-safe.
 */
public final class LayoutBinder extends DefaultHandler {
  public static final String NAMESPACE = "urn:pdf-printer:layout:1";

  private static final ElementType AROUND_THE_ROOT = LayoutSchema.read();

  /** An element that has started and not ended. One serves all the elements at its depth. */
  private final class OpenElement {
    final @Nullable OpenElement parent;
    final ParsedElement xml = new ParsedElement(sharedProperties);
    @Nullable OpenElement inner;
    String name = "";
    ElementType type = AROUND_THE_ROOT;
    int usedSlots;

    OpenElement(@Nullable OpenElement parent) {
      this.parent = parent;
    }

    OpenElement open(Child child) {
      usedSlots |= child.slot();
      if (inner == null) {
        inner = new OpenElement(this);
      }
      inner.name = child.name();
      inner.type = child.type();
      inner.usedSlots = 0;
      return inner;
    }

    String path() {
      return parent == null || parent.parent == null ? name : parent.name + "/" + name;
    }
  }

  private final SizeGuard guard;
  private final Map<List<String>, PropertyList> sharedProperties = new HashMap<>();
  private final Map<String, int[]> counters = new HashMap<>();
  private final BitSet eastAsian = new BitSet();
  private final StringBuilder text = new StringBuilder();
  private OpenElement current = new OpenElement(null);
  private Locator place = new LocatorImpl();
  private @Nullable HtmlBody html;
  private @Nullable Document document;

  /** Content that could not fit on {@code maxPages} pages is refused before it fills the heap. */
  public LayoutBinder(int maxPages, DocumentMemory memory) {
    guard = new SizeGuard(maxPages, memory);
  }

  /** Reads the schema, which the first document would otherwise wait for. */
  public static void prepare() {
    // Loading this class does it.
  }

  /** The result, once the root has ended. */
  public Document document() {
    if (document == null) {
      throw new RenderException(
          Code.RENDER_FAILED,
          "The layout XML is empty or unfinished. It needs one <document xmlns=\"%s\">."
              .formatted(NAMESPACE));
    }
    return document;
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    place = locator;
  }

  @Override
  public void startElement(String uri, String name, String qualified, Attributes attributes)
      throws Violation {
    guard.start(name, attributes);
    if (html != null) {
      html.start(name, attributes);
      return;
    }
    keepText();
    current = current.open(allowedChild(uri, name));
    if (name.equals("html")) {
      html = new HtmlBody();
      html.start(name, attributes);
    } else {
      read(attributes);
    }
  }

  private Child allowedChild(String uri, String name) throws Violation {
    Child child = current.type.children.get(name);
    String problem;
    if (child == null || !current.type.allows(child, current.usedSlots)) {
      problem = "this element is not allowed here. Expected " + expected() + ".";
    } else if (!uri.equals(NAMESPACE)) {
      problem = "this element is in the wrong namespace. Expected " + NAMESPACE + ".";
    } else if (name.equals("mail") && current.xml.child(name, MailElement.class) != null) {
      // XML Schema 1.0 cannot say "at most one" of an element in a repeated choice.
      problem = "A document has at most one 'mail'. Remove one.";
    } else {
      return child;
    }
    throw violation(current.parent == null ? name : current.name + "/" + name, problem);
  }

  private void read(Attributes attributes) throws Violation {
    for (int i = 0, count = attributes.getLength(); i < count; i++) {
      String name = attributes.getQName(i);
      Attribute attribute = current.type.attributes.get(name);
      if (attribute != null) {
        try {
          current.xml.set(attribute, attribute.type().read(attributes.getValue(i)));
        } catch (IllegalArgumentException wrong) {
          throw violation(current.path() + "/@" + name, String.valueOf(wrong.getMessage()));
        }
      } else if (!attributes.getURI(i).equals(W3C_XML_SCHEMA_INSTANCE_NS_URI)) {
        throw violation(
            current.path(),
            "it cannot have the attribute '%.60s'. Correct the name, or remove it."
                .formatted(name));
      }
    }
    List<String> required = current.type.requiredAttributes;
    for (int i = 0; i < required.size(); i++) {
      if (current.xml.attribute(required.get(i)) == null) {
        throw violation(
            current.path(), "it needs the attribute '%s'. Add it.".formatted(required.get(i)));
      }
    }
  }

  @Override
  public void characters(char[] characters, int start, int length) throws Violation {
    if (html != null) {
      guard.text(length);
      html.text(new String(characters, start, length));
    } else if (current.type.takesText) {
      guard.text(length);
      text.append(characters, start, length);
    } else {
      for (int i = start; i < start + length; i++) {
        if (characters[i] > ' ') {
          throw violation(current.path(), "it cannot hold text. Expected " + expected() + ".");
        }
      }
    }
  }

  private void keepText() {
    if (!text.isEmpty()) {
      current.xml.add("", text.toString());
      text.setLength(0);
    }
  }

  @Override
  public void endElement(String uri, String name, String qualified) throws Violation {
    guard.end();
    if (html == null) {
      keepText();
      if (!current.type.isComplete(current.usedSlots)) {
        throw violation(current.path(), "an element is missing. Expected " + expected() + ".");
      }
      close(Elements.make(current.name, current.xml));
    } else if (html.end(name)) {
      close(html.html());
      html = null;
    }
  }

  private void close(Object made) {
    if (made instanceof Inline.Counter counter) {
      counter.count(counters);
    } else if (made instanceof Container container) {
      container.collectEastAsian(eastAsian);
    } else if (made instanceof Document whole) {
      whole.eastAsianCharacters().or(eastAsian);
      document = whole;
    }
    OpenElement parent = requireNonNull(current.parent);
    parent.xml.add(current.name, made);
    current.xml.clear();
    current = parent;
  }

  private String expected() {
    List<String> names = current.type.expected(current.usedSlots);
    return names.isEmpty() ? "the end of " + current.name : SchemaMessages.oneOf(names);
  }

  private Violation violation(String path, String problem) {
    return new Violation(path + ": " + problem, place, 0);
  }
}
