package dev.pdfprinter.app.web.exchange;

import dev.pdfprinter.app.terminal.Text;
import dev.pdfprinter.render.job.RenderedDocument;
import dev.pdfprinter.render.job.Renderer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Takes XML from requests, and bounds the heap that all of them use together. A request that finds
 * no room waits for a while, and is then told to come back.
 */
public final class XmlIntake {
  /** Bytes, characters and the driver's copy. */
  private static final int HEAP_PER_BYTE_STORED = 6;

  private static final int HEAP_PER_BYTE_RENDERED = 64;
  private static final int SMALL = 256 * 1024;

  /** What is done with the XML while its room is held. */
  public interface Use<T> {
    T of(String xml) throws IOException;
  }

  private final long limit;
  private final long heap;
  private final Duration patience;
  private final Semaphore kilobytes;
  private final Semaphore renders = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

  public XmlIntake(long limit, long heap, Duration patience) {
    this.limit = limit;
    this.heap = heap;
    this.patience = patience;
    this.kilobytes = new Semaphore((int) (heap / 1024) + 1, true);
  }

  /** Reads XML that is to be stored. */
  public <T> T store(XmlBody body, Use<T> use) throws IOException {
    return read(body, HEAP_PER_BYTE_STORED, use);
  }

  public RenderedDocument render(XmlBody body, Renderer renderer, @Nullable String type)
      throws IOException {
    take(renders, 1);
    try {
      return read(body, HEAP_PER_BYTE_RENDERED, xml -> renderer.render(xml, type));
    } finally {
      renders.release();
    }
  }

  private <T> T read(XmlBody body, int heapPerByte, Use<T> use) throws IOException {
    long most = Math.min(limit, heap / heapPerByte);
    requireAtMost(body.size(), most);
    try (InputStream in = body.open()) {
      // Most bodies of unstated size are small, and need not reserve room for the largest.
      byte[] head = in.readNBytes(SMALL);
      long size = head.length < SMALL ? head.length : body.size() < 0 ? most : body.size();
      int share = (int) (Math.min(size, most) * heapPerByte / 1024) + 1;
      take(kilobytes, share);
      try {
        var whole = new SequenceInputStream(new ByteArrayInputStream(head), in);
        byte[] bytes = whole.readNBytes((int) Math.min(most, Integer.MAX_VALUE - 16) + 1);
        requireAtMost(bytes.length, most);
        return use.of(body.decode(bytes));
      } finally {
        kilobytes.release(share);
      }
    }
  }

  private void requireAtMost(long size, long most) {
    if (size > most) {
      String remedy =
          most == limit
              ? "raise limits.xml-size"
              : "give the server more memory, as with JAVA_OPTS=-Xmx4g";
      throw new Problem(
          413,
          "The XML is larger than the limit of %s bytes. Split the document, or %s."
              .formatted(Text.count(most), remedy),
          "TOO_LARGE");
    }
  }

  private void take(Semaphore room, int share) {
    try {
      if (room.tryAcquire(share, patience.toMillis(), TimeUnit.MILLISECONDS)) {
        return;
      }
    } catch (InterruptedException stopping) {
      Thread.currentThread().interrupt();
    }
    throw new Problem(503, "The server is busy with other documents. Try again in a moment.");
  }
}
