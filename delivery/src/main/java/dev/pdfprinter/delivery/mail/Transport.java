package dev.pdfprinter.delivery.mail;

import java.util.List;

/** Where mail goes: to an SMTP server or into a folder. */
interface Transport {
  /** A URL without secrets. */
  String location();

  /** Returns an outcome for each of the envelope's recipients, as {@link Mailer#send} promises. */
  List<SendResult> send(Envelope envelope, BeforeDot beforeDot);

  void probe() throws MailException;

  void closeIdle();
}
