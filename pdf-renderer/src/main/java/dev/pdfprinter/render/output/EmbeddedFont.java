package dev.pdfprinter.render.output;

import dev.pdfprinter.render.output.FontCodes.Entry;
import dev.pdfprinter.render.text.Face;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A subset of a face, with its widths and its maps, ready to be written into any number of PDFs.
 */
final class EmbeddedFont {
  /** A CMap takes at most this many mappings in one block. */
  private static final int BLOCK = 100;

  /** And at most 512 bytes for one code. */
  private static final int MAX_TEXT = 200;

  private static final int SYMBOLIC = 4;

  private final Face.Description description;
  private final String name;
  private final int programLength;
  private final byte[] program;
  private final byte[] glyphMap;
  private final byte[] textMap;
  private final byte[] widths;

  /** The file lends its deflater. */
  EmbeddedFont(FontCodes.Selection selection, PdfFile file) {
    Face face = selection.face();
    var entries = new TreeMap<Integer, Entry>();
    for (int c = FontCodes.FIRST_ASCII; selection.ascii() && c <= FontCodes.LAST_ASCII; c++) {
      if (face.glyph(c).isDrawn()) {
        entries.put(c, new Entry(face.glyph(c), Character.toString(c)));
      }
    }
    for (int i = 0; i < selection.others().size(); i++) {
      entries.put(FontCodes.LAST_ASCII + 1 + i, selection.others().get(i));
    }
    Face.Subset subset =
        face.subset(
            entries.values().stream().map(entry -> entry.glyph().id()).collect(Collectors.toSet()));
    var ids = ByteBuffer.allocate(2 * (FontCodes.LAST_ASCII + 1 + selection.others().size()));
    var advances = new Bytes(512).add("[" + (int) FontCodes.FIRST_ASCII + " [");
    for (int code = FontCodes.FIRST_ASCII; 2 * code < ids.capacity(); code++) {
      Entry entry = entries.get(code);
      ids.putChar(2 * code, (char) (entry == null ? 0 : subset.idOf(entry.glyph())));
      advances.integer(entry == null ? 0 : Math.round(entry.glyph().advance() * 1000));
    }
    description = face.description();
    programLength = subset.file().length;
    program = file.deflate(ByteBuffer.wrap(subset.file()));
    glyphMap = file.deflate(ids);
    textMap = file.deflate(toUnicode(selection).view());
    widths = advances.add("]]").toArray();
    name =
        subsetPrefix(program)
            + "+"
            + description.name().substring(0, Math.min(63, description.name().length()));
  }

  /** Six capitals that tell this subset from others of the face (ISO 32000-1, 9.6.4). */
  private static String subsetPrefix(byte[] program) {
    var prefix = new StringBuilder();
    for (long hash = Integer.toUnsignedLong(Arrays.hashCode(program));
        prefix.length() < 6;
        hash /= 26) {
      prefix.append((char) ('A' + hash % 26));
    }
    return prefix.toString();
  }

  private static Bytes toUnicode(FontCodes.Selection selection) {
    var map = new Bytes(1024);
    map.add(
        """
        /CIDInit /ProcSet findresource begin 12 dict begin begincmap
        /CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
        /CMapName /Adobe-Identity-UCS def /CMapType 2 def
        1 begincodespacerange <0000> <FFFF> endcodespacerange
        1 beginbfrange <0020> <007E> <0020> endbfrange
        """);
    List<Entry> others = selection.others();
    for (int start = 0; start < others.size(); start += BLOCK) {
      int end = Math.min(start + BLOCK, others.size());
      map.integer(end - start).add("beginbfchar\n");
      for (int i = start; i < end; i++) {
        String text = others.get(i).text();
        // PDF/UA wants text for every glyph, also for one whose characters other glyphs carry.
        text =
            text.isEmpty()
                ? "\u200b"
                : text.length() > MAX_TEXT ? Character.toString(text.codePointAt(0)) : text;
        map.add("<").hex(FontCodes.LAST_ASCII + 1 + i).add("> <").hex(text).add(">\n");
      }
      map.add("endbfchar\n");
    }
    return map.add("endcmap CMapName currentdict /CMap defineresource pop end end\n");
  }

  PdfFile.Ref write(PdfFile file) {
    Dict descriptor =
        Dict.of("FontDescriptor")
            .name("FontName", name)
            .set("Flags", SYMBOLIC)
            .set(
                "FontBBox",
                Dict.numbers(
                    description.left(),
                    description.bottom(),
                    description.right(),
                    description.top()))
            .set("ItalicAngle", description.italic() ? -12 : 0)
            .set("Ascent", description.ascent())
            .set("Descent", description.descent())
            .set("CapHeight", 700)
            .set("StemV", description.bold() ? 140 : 80)
            .set("FontFile2", file.addStream(deflated().set("Length1", programLength), program));
    Dict glyphs =
        Dict.of("Font")
            .name("Subtype", "CIDFontType2")
            .name("BaseFont", name)
            .set(
                "CIDSystemInfo",
                new Dict()
                    .text("Registry", "Adobe")
                    .text("Ordering", "Identity")
                    .set("Supplement", 0))
            .set("FontDescriptor", file.add(descriptor))
            .set("W", new PdfFile.Syntax(widths))
            .set("CIDToGIDMap", file.addStream(deflated(), glyphMap));
    return file.add(
        Dict.of("Font")
            .name("Subtype", "Type0")
            .name("BaseFont", name)
            .name("Encoding", "Identity-H")
            .set("DescendantFonts", Dict.array(List.of(file.add(glyphs))))
            .set("ToUnicode", file.addStream(deflated(), textMap)));
  }

  private static Dict deflated() {
    return new Dict().name("Filter", "FlateDecode");
  }
}
