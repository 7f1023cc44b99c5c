package dev.pdfprinter.queue.database;

import org.jspecify.annotations.Nullable;

/** The widths of the text columns, in characters. They are the same on every database. */
public enum Width {
  THREAD_NAME(60),
  /** A document type, an operator or a destination. */
  NAME(100),
  /** A reference, a batch or a dedupe key. */
  LABEL(200),
  ADDRESS(320),
  /** A failure, a server's reply, an event's detail, a path or a URL. */
  MESSAGE(1000);

  private final int characters;

  Width(int characters) {
    this.characters = characters;
  }

  public int characters() {
    return characters;
  }

  /** Makes descriptive text storable, so that no odd or oversized value fails a shared commit. */
  public String fit(String text) {
    String storable = text.replace('\0', '\uFFFD');
    if (storable.length() <= characters) {
      return storable;
    }
    // A message ends with its remedy, so it is the middle that goes.
    int head = characters * 2 / 3;
    int tail = storable.length() - (characters - head - 1);
    head -= Character.isLowSurrogate(storable.charAt(head)) ? 1 : 0;
    tail += Character.isLowSurrogate(storable.charAt(tail)) ? 1 : 0;
    return storable.substring(0, head) + "…" + storable.substring(tail);
  }

  public @Nullable String fitOrNull(@Nullable String text) {
    return text == null ? null : fit(text);
  }
}
