package dev.pdfprinter.render.text;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.awt.Font;
import java.awt.FontFormatException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Starts the JDK's font library, which holds its copy of HarfBuzz. */
final class JdkFonts {
  private static final String CONFIGURATION = "sun.awt.fontconfig";

  /** Opens a font file, as often as needed. */
  interface Source {
    InputStream open() throws IOException;
  }

  private JdkFonts() {}

  /** The file's first font, at a size of 1000. */
  static synchronized Font load(Source source, String name) {
    try {
      try {
        return read(source);
      } catch (IOException | RuntimeException | InternalError e) {
        // On a machine without fonts the JDK finds no configuration, though we use none of it.
        // The property is global, so it is set only where AWT would not work anyway.
        Path configuration = Files.createTempFile("pdf-printer-fonts", ".properties");
        configuration.toFile().deleteOnExit();
        Files.writeString(configuration, "version=1\nsequence.allfonts=default\n");
        System.getProperties().putIfAbsent(CONFIGURATION, configuration.toString());
        return read(source);
      }
    } catch (IOException
        | FontFormatException
        | RuntimeException
        | InternalError
        | LinkageError e) {
      throw new RenderException(
          Code.RENDER_FAILED,
          ("Text in the font %s needs shaping, but Java's font library failed (%s). Use a Java"
                  + " runtime with the java.desktop module, install libfreetype6, libharfbuzz0b and"
                  + " libfontconfig1, and keep the temporary folder writable.")
              .formatted(name, e),
          e);
    }
  }

  private static Font read(Source source) throws IOException, FontFormatException {
    try (InputStream in = source.open()) {
      return Font.createFont(Font.TRUETYPE_FONT, in).deriveFont(1000f);
    }
  }
}
