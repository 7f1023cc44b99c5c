/**
 * Logging in to a mail server, by SMTP or IMAP: TLS, passwords and OAuth tokens. Sends and reads no
 * mail.
 */
@NullMarked
package dev.pdfprinter.delivery.account;

import org.jspecify.annotations.NullMarked;
