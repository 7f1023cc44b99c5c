package dev.pdfprinter.queue.doctor;

/**
 * The result of one check.
 *
 * @param check a few words that name it
 * @param detail what was seen, and after a failure the remedy
 */
public record Finding(String check, boolean passed, String detail) {}
