package dev.pdfprinter.app.settings;

/** A server's address, which may hold a password. Printing it leaves the password out. */
public record Url(String reveal) {
  @Override
  public String toString() {
    return Redactor.maskPasswordsIn(reveal);
  }
}
