package dev.pdfprinter.queue.operator.overview;

import java.time.Instant;

/**
 * One minute of the queue's recent past, as far as the rows still tell it: a job that was run again
 * counts only with its latest end.
 *
 * @param backlog the jobs that had not ended when the minute did, paused and scheduled ones
 *     included
 */
public record Minute(Instant start, long arrived, long finished, long failed, long backlog) {}
