package dev.pdfprinter.bench.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.sf.jasperreports.engine.JRDataSource;
import net.sf.jasperreports.engine.JRException;
import net.sf.jasperreports.engine.JRField;
import net.sf.jasperreports.engine.JasperCompileManager;
import net.sf.jasperreports.engine.JasperExportManager;
import net.sf.jasperreports.engine.JasperFillManager;
import net.sf.jasperreports.engine.JasperReport;
import net.sf.jasperreports.engine.JasperReportsContext;
import net.sf.jasperreports.engine.SimpleJasperReportsContext;
import net.sf.jasperreports.engine.fonts.FontFamily;
import net.sf.jasperreports.engine.fonts.SimpleFontFace;
import net.sf.jasperreports.engine.fonts.SimpleFontFamily;
import net.sf.jasperreports.pdf.PdfExporterConfiguration;

/** A report compiled once, a font extension, and a data source that needs no reflection. */
final class Jasper {
  private Jasper() {}

  /** Its tagged PDF/A is less work than the others': it is not PDF/UA, and tags no table. */
  static Contender contender(PeerFonts fonts, boolean tagged) throws IOException, JRException {
    var context = new SimpleJasperReportsContext();
    var family = new SimpleFontFamily(context);
    family.setName("Kurinto");
    family.setNormalFace(face(context, fonts.regular()));
    family.setBoldFace(face(context, fonts.bold()));
    family.setPdfEncoding("Identity-H");
    family.setPdfEmbedded(true);
    context.setExtensions(FontFamily.class, List.of(family));
    if (tagged) {
      Path colors = fonts.regular().resolveSibling("sRGB.icc");
      Files.write(colors, ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData());
      context.setProperty(PdfExporterConfiguration.PROPERTY_TAGGED, "true");
      context.setProperty(PdfExporterConfiguration.PROPERTY_PDFA_CONFORMANCE, "pdfa3b");
      context.setProperty(PdfExporterConfiguration.PROPERTY_PDFA_ICC_PROFILE_PATH, "" + colors);
    }
    byte[] design = Template.resource("invoice.jrxml").getBytes(UTF_8);
    JasperReport report =
        JasperCompileManager.getInstance(context).compile(new ByteArrayInputStream(design));
    JasperFillManager filler = JasperFillManager.getInstance(context);
    JasperExportManager exporter = JasperExportManager.getInstance(context);
    return new Contender(
        "JasperReports",
        invoice -> {
          Map<String, Object> parameters = new HashMap<>();
          parameters.put("title", Invoice.TITLE);
          parameters.put("seller", Invoice.SELLER);
          parameters.put("buyer", Invoice.BUYER);
          parameters.put("total", invoice.total());
          return exporter.exportToPdf(filler.fill(report, parameters, new Lines(invoice)));
        });
  }

  private static SimpleFontFace face(JasperReportsContext context, Path file) {
    var face = new SimpleFontFace(context);
    face.setTtf(file.toString());
    return face;
  }

  /** Its fields are named a to e. */
  private static final class Lines implements JRDataSource {
    private final Invoice invoice;
    private int line = -1;

    Lines(Invoice invoice) {
      this.invoice = invoice;
    }

    @Override
    public boolean next() {
      return ++line < invoice.lines().size();
    }

    @Override
    public Object getFieldValue(JRField field) {
      return invoice.lines().get(line).get(field.getName().charAt(0) - 'a');
    }
  }
}
