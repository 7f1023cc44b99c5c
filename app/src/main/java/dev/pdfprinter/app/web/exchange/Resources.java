package dev.pdfprinter.app.web.exchange;

import io.javalin.http.Handler;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** Files that come with the program. */
public final class Resources {
  private Resources() {}

  /** Reads the file beside the class once, and serves it. */
  public static Handler serving(Class<?> beside, String name, String mediaType) {
    try (InputStream in = Objects.requireNonNull(beside.getResourceAsStream(name), name)) {
      byte[] bytes = in.readAllBytes();
      return http -> http.contentType(mediaType).result(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
