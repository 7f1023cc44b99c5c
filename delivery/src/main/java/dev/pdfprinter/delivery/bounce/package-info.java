/**
 * Reads failure reports from an IMAP mailbox. Never sends or deletes mail, and holds no job state.
 */
@NullMarked
package dev.pdfprinter.delivery.bounce;

import org.jspecify.annotations.NullMarked;
