package dev.pdfprinter.bench.queue;

import java.sql.SQLException;

/** A job queue that is given a backlog and works it off. */
interface Drainer {
  /** Leaves exactly this many due jobs in the tables. */
  void fill(int jobs) throws SQLException;

  /** Starts working, and returns the way to stop. */
  Runnable start(int threads, Runnable job);

  /** Asks the database whether every job's end is committed. */
  boolean hasEnded(int jobs) throws SQLException;
}
