/**
 * Sends a mail by SMTP or into a folder, calls back before the final dot, and returns each
 * recipient's outcome. Holds no job state and knows nothing of storage.
 */
@NullMarked
package dev.pdfprinter.delivery.mail;

import org.jspecify.annotations.NullMarked;
