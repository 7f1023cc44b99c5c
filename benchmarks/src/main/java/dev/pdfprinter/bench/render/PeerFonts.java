package dev.pdfprinter.bench.render;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TTFSubsetter;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/**
 * PDF Printer's own faces, cut down to Latin. Some peers read a font file for every document, and
 * should not pay for the thousands of glyphs that the whole one has.
 */
public record PeerFonts(Path regular, Path bold) {
  private static final List<String> TABLES =
      List.of(
          "head", "hhea", "loca", "maxp", "cvt ", "prep", "glyf", "hmtx", "fpgm", "gasp", "cmap",
          "name", "OS/2", "post");

  public static PeerFonts in(Path folder) throws IOException {
    return new PeerFonts(latin("Rg", folder), latin("Bd", folder));
  }

  public static boolean cover(int codePoint) {
    return codePoint < 0x180 || (codePoint >= 0x2010 && codePoint <= 0x2026) || codePoint == '€';
  }

  private static Path latin(String face, Path folder) throws IOException {
    String name = "KurintoSans-" + face + ".ttf";
    Path file = folder.resolve(name);
    try (InputStream in = PeerFonts.class.getResourceAsStream("/fonts/ttf/Kurinto/" + name);
        TrueTypeFont font =
            new TTFParser().parse(new RandomAccessReadBuffer(Objects.requireNonNull(in)));
        OutputStream out = Files.newOutputStream(file)) {
      var subsetter = new TTFSubsetter(font, TABLES);
      IntStream.rangeClosed(' ', '€').filter(PeerFonts::cover).forEach(subsetter::add);
      subsetter.writeToStream(out);
    }
    return file;
  }
}
