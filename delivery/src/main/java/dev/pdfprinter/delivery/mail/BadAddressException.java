package dev.pdfprinter.delivery.mail;

/** The text is not a list of mail addresses. The message gives the place, cause and remedy. */
public final class BadAddressException extends Exception {
  private static final long serialVersionUID = 1L;

  BadAddressException(String message) {
    super(message);
  }
}
