package dev.pdfprinter.app.settings;

/** A setting is unknown, malformed or missing. The message is a sentence for the user. */
public final class SettingsException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The message names the key and the remedy, and holds no secret. */
  public SettingsException(String message) {
    super(message);
  }
}
