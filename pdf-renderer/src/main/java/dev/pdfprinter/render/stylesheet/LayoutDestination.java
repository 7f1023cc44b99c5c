package dev.pdfprinter.render.stylesheet;

import java.util.ArrayList;
import java.util.List;
import net.sf.saxon.event.PipelineConfiguration;
import net.sf.saxon.event.ProxyReceiver;
import net.sf.saxon.event.Receiver;
import net.sf.saxon.event.Sink;
import net.sf.saxon.om.AttributeInfo;
import net.sf.saxon.om.AttributeMap;
import net.sf.saxon.om.NamespaceMap;
import net.sf.saxon.om.NodeName;
import net.sf.saxon.s9api.AbstractDestination;
import net.sf.saxon.s9api.Location;
import net.sf.saxon.serialize.SerializationProperties;
import net.sf.saxon.str.UnicodeString;
import net.sf.saxon.trans.XPathException;
import net.sf.saxon.type.SchemaType;
import org.xml.sax.ContentHandler;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.AttributesImpl;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Passes a stylesheet's elements and text on as SAX events. Saxon's own destination also tracks
 * namespace declarations, which a layout does not need and which take much of a long table's time.
 */
final class LayoutDestination extends AbstractDestination {
  private final ContentHandler handler;

  LayoutDestination(ContentHandler handler) {
    this.handler = handler;
  }

  @Override
  public Receiver getReceiver(PipelineConfiguration pipe, SerializationProperties properties) {
    return properties.makeSequenceNormalizer(new Events(pipe));
  }

  @Override
  public void close() {}

  private final class Events extends ProxyReceiver {
    private final List<NodeName> open = new ArrayList<>();
    private final AttributesImpl attributes = new AttributesImpl();
    private final LocatorImpl place = new LocatorImpl();

    Events(PipelineConfiguration pipe) {
      super(new Sink(pipe));
      handler.setDocumentLocator(place);
    }

    @Override
    public void startElement(
        NodeName name,
        SchemaType type,
        AttributeMap given,
        NamespaceMap namespaces,
        Location location,
        int properties)
        throws XPathException {
      place.setSystemId(location.getSystemId());
      place.setLineNumber(location.getLineNumber());
      open.add(name);
      attributes.clear();
      for (int i = 0, count = given.size(); i < count; i++) {
        AttributeInfo attribute = given.itemAt(i);
        NodeName its = attribute.getNodeName();
        attributes.addAttribute(
            its.getURI(), its.getLocalPart(), its.getDisplayName(), "CDATA", attribute.getValue());
      }
      try {
        handler.startElement(name.getURI(), name.getLocalPart(), name.getLocalPart(), attributes);
      } catch (SAXException refused) {
        throw new XPathException(refused);
      }
    }

    @Override
    public void characters(UnicodeString text, Location location, int properties)
        throws XPathException {
      char[] characters = text.toString().toCharArray();
      try {
        handler.characters(characters, 0, characters.length);
      } catch (SAXException refused) {
        throw new XPathException(refused);
      }
    }

    @Override
    public void endElement() throws XPathException {
      NodeName name = open.remove(open.size() - 1);
      try {
        handler.endElement(name.getURI(), name.getLocalPart(), name.getLocalPart());
      } catch (SAXException refused) {
        throw new XPathException(refused);
      }
    }
  }
}
