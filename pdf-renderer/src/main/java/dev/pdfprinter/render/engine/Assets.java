package dev.pdfprinter.render.engine;

import dev.pdfprinter.render.RenderException.Code;
import dev.pdfprinter.render.graphic.Picture;
import dev.pdfprinter.render.model.Document;
import dev.pdfprinter.render.model.FontFamily;
import dev.pdfprinter.render.model.Place;
import dev.pdfprinter.render.text.Family;
import dev.pdfprinter.render.text.FontFolder;
import dev.pdfprinter.render.text.FontSet;
import dev.pdfprinter.render.text.LazyFace;
import java.io.IOException;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A type's fonts and images, each prepared once. Thread-safe. */
final class Assets {
  /** Names can come from a job's XML, and many spellings can lead to one file. */
  private static final int MAX_KEPT = 256;

  private final TypeFiles files;
  private final FontFolder fontFolder;
  private final Map<String, LazyFace> faces = new ConcurrentHashMap<>();
  private final Map<String, Picture> pictures = new ConcurrentHashMap<>();

  Assets(TypeFiles files, FontFolder fontFolder) {
    this.files = files;
    this.fontFolder = fontFolder;
  }

  FontSet fontsOf(Document document) {
    var families = new LinkedHashMap<String, Family>();
    for (FontFamily font : document.fonts()) {
      families.put(
          font.name(),
          new Family(
              face(font.regular()),
              optionalFace(font.bold()),
              optionalFace(font.italic()),
              optionalFace(font.boldItalic())));
    }
    return new FontSet(families, fontFolder, document.replacesMissingGlyphs());
  }

  private @Nullable LazyFace optionalFace(@Nullable String name) {
    return name == null ? null : face(name);
  }

  private LazyFace face(String name) {
    return kept(faces, name, key -> new LazyFace(name, () -> readFont(name)));
  }

  private byte[] readFont(String name) throws IOException {
    Optional<byte[]> file = files.read(name);
    return (file.isPresent() ? file : fontFolder.read(name))
        .orElseThrow(
            () ->
                Place.of("font")
                    .fail(
                        "there is no file \"%s\" in the document type or the font folder. Add it, or correct the name."
                            .formatted(name)));
  }

  Picture picture(String name, Place place) {
    return kept(
        pictures, name, key -> new Picture(read(name, place), Place.of("image \"" + name + "\"")));
  }

  private static <T> T kept(Map<String, T> cache, String name, Function<String, T> maker) {
    if (cache.size() > MAX_KEPT) {
      cache.clear();
    }
    return cache.computeIfAbsent(name, maker);
  }

  byte[] read(String name, Place place) {
    try {
      return files
          .read(name)
          .orElseThrow(
              () ->
                  place.fail(
                      "the document type has no file \"%s\". Add it to the type's folder, or give the content in base64."
                          .formatted(name)));
    } catch (IOException e) {
      throw place.fail(
          Code.RENDER_FAILED,
          "\"%s\" cannot be read (%s). Check the type's folder.".formatted(name, e),
          e);
    }
  }

  static byte[] decode(String base64, Place place) {
    try {
      // The MIME decoder would also skip what is not white space, and so hide damage.
      return Base64.getDecoder()
          .decode(base64.replace("\n", "").replace("\r", "").replace("\t", "").replace(" ", ""));
    } catch (IllegalArgumentException e) {
      throw place.fail(
          Code.RENDER_FAILED,
          "its content is not base64 (%s). Encode it again.".formatted(e.getMessage()),
          e);
    }
  }
}
