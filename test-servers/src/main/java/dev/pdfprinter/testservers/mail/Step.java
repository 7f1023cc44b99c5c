package dev.pdfprinter.testservers.mail;

/** The points of an SMTP dialogue at which the server can be made to misbehave. */
public enum Step {
  GREETING,
  EHLO,
  STARTTLS,
  AUTH,
  MAIL,
  RCPT,
  DATA,
  /** After the mail's first line. A reply here is followed by hanging up. */
  TEXT,
  /** The final dot has arrived. The mail is recorded unless the answer is a 4xx or 5xx reply. */
  DOT
}
