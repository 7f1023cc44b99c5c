/**
 * Opens the store, the mailer and the bounce mailbox as the settings describe them. Contacts none
 * of them.
 */
@NullMarked
package dev.pdfprinter.app.destination;

import org.jspecify.annotations.NullMarked;
