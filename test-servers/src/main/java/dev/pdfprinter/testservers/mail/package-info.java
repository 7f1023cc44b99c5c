/**
 * Mail servers for tests: one that records and fails as scripted, and GreenMail for SMTP with IMAP.
 * Knows nothing of the product.
 */
@NullMarked
package dev.pdfprinter.testservers.mail;

import org.jspecify.annotations.NullMarked;
