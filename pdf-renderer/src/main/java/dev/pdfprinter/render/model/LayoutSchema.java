package dev.pdfprinter.render.model;

import static java.util.Objects.requireNonNull;

import dev.pdfprinter.render.model.ElementType.Attribute;
import dev.pdfprinter.render.model.ElementType.Child;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;

/**
 * Reads layout.xsd into types that are quick to check against. It knows only the parts of XML
 * Schema that this file uses, and fails on any other.
 */
final class LayoutSchema {
  /** The schema's definitions, by kind and name. */
  private final Map<String, Element> definitions = new HashMap<>();

  private final Map<Element, ElementType> elementTypes = new HashMap<>();
  private final Map<String, ValueType> valueTypes = new HashMap<>();

  private LayoutSchema(Element schema) {
    parts(schema).forEach(it -> definitions.put(it.getLocalName() + " " + name(it), it));
  }

  /** The type of what is around the root: it holds one {@code document}. */
  static ElementType read() {
    try (InputStream file = LayoutSchema.class.getResourceAsStream("layout.xsd")) {
      var parser = DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder();
      var schema = new LayoutSchema(parser.parse(file).getDocumentElement());
      var top = new ElementType();
      schema.add(schema.definition("element", "document"), top, false);
      return top;
    } catch (IOException | SAXException | ParserConfigurationException e) {
      throw new IllegalStateException("The layout schema is broken", e);
    }
  }

  private ElementType typeOf(Element element) {
    String name = element.getAttribute("type");
    if (name.equals("xs:string")) {
      var text = new ElementType();
      text.takesText = true;
      return text;
    }
    Element definition = name.isEmpty() ? parts(element).get(0) : definition("complexType", name);
    ElementType type = elementTypes.get(definition);
    if (type == null) {
      type = new ElementType();
      elementTypes.put(definition, type); // First, since a type may hold itself.
      add(definition, type, false);
    }
    return type;
  }

  private void add(Element part, ElementType type, boolean inAttributeGroup) {
    if (part.hasAttribute("minOccurs") || part.hasAttribute("maxOccurs")) {
      addSlot(part, type);
      return;
    }
    switch (part.getLocalName()) {
      case "element" -> addSlot(part, type);
      case "attribute" -> addAttribute(part, type, inAttributeGroup);
      case "attributeGroup" -> addParts(referent(part), type, true);
      case "group" -> addParts(referent(part), type, false);
      case "sequence", "complexContent" -> addParts(part, type, false);
      case "complexType", "simpleContent", "all" -> {
        type.takesText |=
            part.getAttribute("mixed").equals("true")
                || part.getLocalName().equals("simpleContent");
        type.takesAnyOrder |= part.getLocalName().equals("all");
        addParts(part, type, false);
      }
      case "extension" -> {
        if (!part.getAttribute("base").equals("xs:string")) {
          add(definition("complexType", part.getAttribute("base")), type, false);
        }
        addParts(part, type, false);
      }
      case "anyAttribute" -> {} // Only the mail's HTML has it, and that is not checked.
      default -> throw unknown(part);
    }
  }

  private void addParts(Element parent, ElementType type, boolean inAttributeGroup) {
    parts(parent).forEach(part -> add(part, type, inAttributeGroup));
  }

  private void addSlot(Element part, ElementType type) {
    boolean required = !part.getAttribute("minOccurs").equals("0");
    addChoices(part, type, type.addSlot(required, part.hasAttribute("maxOccurs")));
  }

  private void addChoices(Element part, ElementType type, int slot) {
    switch (part.getLocalName()) {
      case "element" -> type.children.put(name(part), new Child(name(part), typeOf(part), slot));
      case "choice" -> parts(part).forEach(choice -> addChoices(choice, type, slot));
      case "group" -> addChoices(parts(referent(part)).get(0), type, slot);
      case "any" -> {} // The mail's HTML again.
      default -> throw unknown(part);
    }
  }

  private void addAttribute(Element part, ElementType type, boolean isProperty) {
    ValueType values = valueTypes.computeIfAbsent(part.getAttribute("type"), this::valueType);
    type.attributes.put(name(part), new Attribute(name(part), values, isProperty));
    if (part.getAttribute("use").equals("required")) {
      type.requiredAttributes.add(name(part));
    }
  }

  private ValueType valueType(String name) {
    if (name.startsWith("xs:") || name.equals("moment")) {
      return ValueType.builtIn(name.replace("xs:", ""));
    }
    Element restriction = parts(definition("simpleType", name)).get(0);
    ValueType type = valueType(restriction.getAttribute("base"));
    var choices = new ArrayList<String>();
    for (Element facet : parts(restriction)) {
      if (facet.getLocalName().equals("enumeration")) {
        choices.add(facet.getAttribute("value"));
      } else {
        type = type.restricted(name, facet.getLocalName(), facet.getAttribute("value"));
      }
    }
    return choices.isEmpty() ? type : type.oneOf(choices);
  }

  private Element referent(Element reference) {
    return definition(reference.getLocalName(), reference.getAttribute("ref"));
  }

  private Element definition(String kind, String name) {
    return requireNonNull(definitions.get(kind + " " + name), name);
  }

  /** Interned, as the parser's names and the code's are, so that comparing them is quick. */
  private static String name(Element part) {
    return part.getAttribute("name").intern();
  }

  private static List<Element> parts(Element parent) {
    var parts = new ArrayList<Element>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element part && !part.getLocalName().equals("annotation")) {
        parts.add(part);
      }
    }
    return parts;
  }

  private static IllegalStateException unknown(Element part) {
    return new IllegalStateException(
        "The layout schema uses " + part.getTagName() + " in a new way");
  }
}
