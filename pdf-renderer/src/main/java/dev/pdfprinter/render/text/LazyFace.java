package dev.pdfprinter.render.text;

import dev.pdfprinter.render.RenderException;
import dev.pdfprinter.render.RenderException.Code;
import java.io.IOException;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** A font file that is read and parsed when first needed. Thread-safe. */
public final class LazyFace {
  private final String name;
  private final Source source;
  private final IntPredicate trusted;
  private volatile @Nullable Face face;

  /** Reads a font file. */
  public interface Source {
    byte[] read() throws IOException;
  }

  public LazyFace(String name, Source source) {
    this(name, source, codePoint -> true);
  }

  LazyFace(String name, Source source, IntPredicate trusted) {
    this.name = name;
    this.source = source;
    this.trusted = trusted;
  }

  Face get() {
    Face known = face;
    return known != null ? known : load();
  }

  private synchronized Face load() {
    if (face == null) {
      face = parse();
    }
    return face;
  }

  /** Parses the file without keeping the result. */
  Face parse() {
    try {
      return new Face(source.read(), trusted);
    } catch (RenderException e) {
      throw e;
    } catch (IOException | RuntimeException e) {
      // A damaged file makes its parser throw all kinds of things.
      throw new RenderException(
          Code.RENDER_FAILED,
          "The font \"%s\" cannot be used: %s. Use a .ttf or .ttc file with TrueType outlines."
              .formatted(name, e instanceof IOException ? e.getMessage() : "it is damaged"),
          e);
    }
  }
}
