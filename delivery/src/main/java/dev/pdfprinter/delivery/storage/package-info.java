/**
 * Keeps documents in a folder, on SFTP, FTP or S3: whole or not at all, and never overwritten.
 * Holds no job state and knows nothing of mail.
 */
@NullMarked
package dev.pdfprinter.delivery.storage;

import org.jspecify.annotations.NullMarked;
