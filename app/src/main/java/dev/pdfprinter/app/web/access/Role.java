package dev.pdfprinter.app.web.access;

/** What a token allows. */
public enum Role {
  /** Looks, and changes nothing. */
  READER,
  OPERATOR
}
