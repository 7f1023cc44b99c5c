package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.lease.WorkerFile;
import dev.pdfprinter.queue.progress.ReplyLog;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a worker keeps on its machine, for the {@link LocalRecovery} of others. */
record LocalState(WorkerFile file, ReplyLog replies) {
  private static final Logger LOG = LoggerFactory.getLogger(LocalState.class);

  /** Nothing if the folder takes no file or no lock. The lease then serves alone. */
  static Optional<LocalState> open(Path folder, String workerId) {
    try {
      WorkerFile file = WorkerFile.create(folder, workerId);
      return Optional.of(new LocalState(file, new ReplyLog(file)));
    } catch (IOException failure) {
      LOG.warn(
          "The worker cannot keep a file in {}, so after a kill its jobs wait for its lease. {}",
          folder,
          failure.toString());
      return Optional.empty();
    }
  }

  /** Leaves the file for the next worker, unless the database has all that there is to know. */
  void close(boolean allWritten) {
    try {
      if (allWritten) {
        file.delete();
      } else {
        file.close();
      }
    } catch (IOException failure) {
      LOG.debug("Another worker will remove the file.", failure);
    }
  }
}
