package dev.pdfprinter.render.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;

/** The table directory of a font file: what has to be known before FontBox parses it. */
final class FontFile {
  private static final int RESTRICTED_LICENCE = 2;

  private final byte[] bytes;
  private final byte[] header;
  private final ByteBuffer data;
  private final Map<String, Integer> offsets = new HashMap<>();

  FontFile(byte[] bytes) throws IOException {
    this.bytes = bytes;
    data = ByteBuffer.wrap(bytes);
    int directory = bytes.length < 16 ? -1 : isCollection() ? data.getInt(12) : 0;
    String kind = directory < 0 ? "" : tag(directory);
    if (kind.equals("OTTO")) {
      throw new IOException("it has PostScript (CFF) outlines");
    }
    if (!kind.equals("\0\1\0\0") && !kind.equals("true")) {
      throw new IOException("it is no TrueType file");
    }
    for (int i = 0; i < data.getChar(directory + 4); i++) {
      int entry = directory + 12 + 16 * i;
      offsets.put(tag(entry), data.getInt(entry + 8));
    }
    header = Arrays.copyOf(bytes, directory + 12 + 16 * data.getChar(directory + 4));
    Integer os2 = offsets.get("OS/2");
    if (os2 != null && (data.getChar(os2 + 8) & 0xf) == RESTRICTED_LICENCE) {
      throw new IOException("its licence forbids embedding");
    }
  }

  /** The OpenType tags of the scripts for which the font has substitution rules. */
  Set<String> shapedScripts() {
    Integer table = offsets.get("GSUB");
    if (table == null) {
      return Set.of();
    }
    int list = table + data.getChar(table + 4);
    var scripts = new HashSet<String>();
    for (int i = 0; i < data.getChar(list); i++) {
      scripts.add(tag(list + 2 + 6 * i).strip());
    }
    return scripts;
  }

  TrueTypeFont parse() throws IOException {
    TrueTypeFont font;
    if (isCollection()) {
      var fonts = new ArrayList<TrueTypeFont>();
      new TrueTypeCollection(new ByteArrayInputStream(bytes)).processAllFonts(fonts::add);
      font = fonts.get(0);
    } else {
      // FontBox parses every table that it knows, and these two take it longest and serve us
      // nothing.
      String lean = new String(header, ISO_8859_1).replace("GSUB", "skip").replace("post", "omit");
      font =
          new TTFParser()
              .parseEmbedded(
                  withHeader(lean.getBytes(ISO_8859_1), new ByteArrayInputStream(bytes)));
    }
    font.setEnableGsub(false);
    return font;
  }

  /** How to get the file back from the parsed font, which keeps a copy of it. */
  JdkFonts.Source original(TrueTypeFont font) {
    byte[] directory = header;
    return () -> withHeader(directory, font.getOriginalData());
  }

  private static InputStream withHeader(byte[] header, InputStream file) throws IOException {
    file.skipNBytes(header.length);
    return new SequenceInputStream(new ByteArrayInputStream(header), file);
  }

  private boolean isCollection() {
    return tag(0).equals("ttcf");
  }

  private String tag(int offset) {
    return new String(bytes, offset, 4, ISO_8859_1);
  }
}
