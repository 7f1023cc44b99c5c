package dev.pdfprinter.testservers.mail;

/** What the server does in place of its usual reply. */
public record Answer(String reply, Then then) {
  /** What follows the reply, if there is one. */
  public enum Then {
    GO_ON,
    HANG_UP,
    /** Keeps the line open, but neither reads nor writes until the server stops. */
    FALL_SILENT
  }

  /** Says this line. After a 421 it hangs up, as servers do. */
  public static Answer reply(String line) {
    return new Answer(line, line.startsWith("421") ? Then.HANG_UP : Then.GO_ON);
  }

  /** Closes the connection without a word. */
  public static Answer hangUp() {
    return new Answer("", Then.HANG_UP);
  }

  /** Never answers. */
  public static Answer silence() {
    return new Answer("", Then.FALL_SILENT);
  }

  boolean refuses() {
    return reply.matches("(?s)[45]\\d\\d\\b.*");
  }
}
