package dev.pdfprinter.app.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;

/** A connection that closes on unread data is reset, and the caller may never see the answer. */
final class UnreadBody {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private UnreadBody() {}

  /** Reads what is left of a refused request, for a short while. */
  static void discard(Context http) {
    if (http.header("Expect") != null) {
      return; // One who asked first need not send at all, and reading would tell them to.
    }
    long end = System.nanoTime() + PATIENCE.toNanos();
    var bin = new byte[64 * 1024];
    try {
      InputStream body = http.req().getInputStream();
      while (body.read(bin) >= 0) {
        if (end - System.nanoTime() < 0) {
          http.header("Connection", "close");
          return;
        }
      }
    } catch (IOException | IllegalStateException unreadable) {
      http.header("Connection", "close");
    }
  }
}
