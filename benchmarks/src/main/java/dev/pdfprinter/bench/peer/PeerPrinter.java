package dev.pdfprinter.bench.peer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.bench.render.OpenHtml;
import dev.pdfprinter.bench.render.PeerFonts;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDDocumentNameDictionary;
import org.apache.pdfbox.pdmodel.PDEmbeddedFilesNameTreeNode;
import org.apache.pdfbox.pdmodel.common.filespecification.PDComplexFileSpecification;
import org.apache.pdfbox.pdmodel.common.filespecification.PDEmbeddedFile;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.xml.sax.XMLReader;

/** One thread's way from UBL to a tagged PDF that has the XML inside, and to its mail's content. */
final class PeerPrinter {
  private final InvoiceHtml html;
  private final XMLReader parser;
  private final OpenHtml renderer;

  PeerPrinter(InvoiceHtml html, PeerFonts fonts) throws Exception {
    this.html = html;
    this.parser = html.newParser();
    this.renderer = new OpenHtml(fonts);
  }

  /** With a signer, the PDF is also encrypted, and so cannot be PDF/A. */
  PeerMailer.Letter print(String xml, @Nullable PeerSigner signer) throws Exception {
    Document page = html.pageOf(xml, parser);
    var head = (Element) page.getDocumentElement().getFirstChild();
    String subject = head.getAttribute("subject");
    String wording = signer == null ? "mail.invoice-text" : "mail.protected-text";
    String text = html.label(page.getDocumentElement().getAttribute("lang"), wording);
    for (String name : List.of("subject", "sender", "summary")) {
      text = text.replace("{" + name + "}", head.getAttribute(name));
    }
    byte[] source = xml.getBytes(UTF_8);
    try (var document = new PDDocument()) {
      var claims =
          signer == null ? OpenHtml.Claims.ACCESSIBLE_AND_ARCHIVAL : OpenHtml.Claims.ACCESSIBLE;
      renderer.draw(document, claims, builder -> builder.withW3cDocument(page, ""));
      embed(document, source, subject);
      Map<String, byte[]> files =
          signer == null
              ? Map.of("pdf", OpenHtml.save(document), "xml", source)
              : Map.of("pdf", signer.encryptAndSign(document, head.getAttribute("issued")));
      return new PeerMailer.Letter(subject, head.getAttribute("sender"), text, files);
    }
  }

  private static void embed(PDDocument document, byte[] xml, String description)
      throws IOException {
    var file = new PDEmbeddedFile(document, new ByteArrayInputStream(xml), COSName.FLATE_DECODE);
    file.setSubtype("text/xml");
    file.setSize(xml.length);
    var entry = new PDComplexFileSpecification();
    entry.setFile("invoice.xml");
    entry.setFileUnicode("invoice.xml");
    entry.setFileDescription(description);
    entry.setEmbeddedFile(file);
    entry.getCOSObject().setName("AFRelationship", "Source");
    var files = new PDEmbeddedFilesNameTreeNode();
    files.setNames(Map.of("invoice.xml", entry));
    var names = new PDDocumentNameDictionary(document.getDocumentCatalog());
    names.setEmbeddedFiles(files);
    document.getDocumentCatalog().setNames(names);
    document.getDocumentCatalog().getCOSObject().setItem("AF", new COSArray(List.of(entry)));
  }
}
