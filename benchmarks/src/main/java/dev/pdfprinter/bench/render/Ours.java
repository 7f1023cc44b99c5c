package dev.pdfprinter.bench.render;

import dev.pdfprinter.render.job.Renderer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** PDF Printer's two ways in. */
final class Ours {
  private Ours() {}

  /** The same work as the peers do: from the renderer's own markup. */
  static Contender fromLayout(boolean tagged) throws IOException {
    Renderer renderer = Renderer.builder().build();
    var template = Template.of(resource("layout.xml", tagged));
    return new Contender(
        "PDF Printer", invoice -> renderer.render(template.fill(invoice), null).pdf());
  }

  /** What most jobs do: the sender's own XML is validated, and a stylesheet makes the layout. */
  static Contender throughType(Path scratch, boolean tagged) throws IOException {
    Path type = Files.createDirectories(scratch.resolve("types/invoice"));
    for (String file : new String[] {"type.yaml", "invoice.xsd", "invoice.xsl"}) {
      Files.writeString(type.resolve(file), resource(file, tagged));
    }
    Renderer renderer = Renderer.builder().typesDir(scratch.resolve("types")).build();
    var template = Template.of(Template.resource("invoice.xml"));
    return new Contender(
        "PDF Printer with XSD and XSLT",
        invoice -> renderer.render(template.fill(invoice), null).pdf());
  }

  private static String resource(String name, boolean tagged) throws IOException {
    return Template.resource(name).replace("{tagged}", "" + tagged);
  }
}
