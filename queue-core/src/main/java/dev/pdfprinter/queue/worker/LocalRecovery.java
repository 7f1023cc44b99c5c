package dev.pdfprinter.queue.worker;

import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.database.Sql;
import dev.pdfprinter.queue.lease.LeaseReaper;
import dev.pdfprinter.queue.lease.WorkerFile;
import dev.pdfprinter.queue.progress.JobUpdate;
import dev.pdfprinter.queue.progress.ReplyLog;
import dev.pdfprinter.queue.progress.SharedCommit;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Takes over from dead workers that left a {@link WorkerFile}: first the replies that they had not
 * committed, and then their jobs. A wrong verdict would send nothing twice, since tokens fence it.
 */
final class LocalRecovery {
  private static final Logger LOG = LoggerFactory.getLogger(LocalRecovery.class);

  /** A file that is of no more use here is left so long for the workers of another queue. */
  private static final Duration KEEP_UNKNOWN = Duration.ofHours(1);

  private final Database database;
  private final LeaseReaper reaper;
  private final Path folder;
  private final Set<String> unknown = new HashSet<>();

  LocalRecovery(Database database, LeaseReaper reaper, Path folder) {
    this.database = database;
    this.reaper = reaper;
    this.folder = folder;
  }

  /** Returns whether it took over from anybody. It asks the database only about the dead. */
  boolean runOnce() {
    boolean tookOver = false;
    for (String worker : workers()) {
      try {
        Optional<WorkerFile> abandoned = WorkerFile.lockIfAbandoned(folder, worker);
        if (abandoned.isPresent()) {
          tookOver |= recover(abandoned.get());
        }
      } catch (IOException failure) {
        LOG.debug("The worker {} is left to its lease.", worker, failure);
      }
    }
    return tookOver;
  }

  private List<String> workers() {
    try {
      return WorkerFile.workersIn(folder);
    } catch (IOException failure) {
      LOG.debug("Dead workers are left to their leases.", failure);
      return List.of();
    }
  }

  private boolean recover(WorkerFile file) throws IOException {
    try (file) {
      String worker = file.workerId();
      if (!unknown.contains(worker)) {
        if (!commit(ReplyLog.read(file))) {
          return false;
        }
        if (file.provesDeath() && reaper.takeOverFrom(worker)) {
          file.delete();
          return true;
        }
        unknown.add(worker);
      }
      if (file.isUnchangedFor(KEEP_UNKNOWN)) {
        file.delete();
        unknown.remove(worker);
      }
      return false;
    }
  }

  /** Returns false if a row is still locked, as by the dead worker's last transaction. */
  private boolean commit(List<JobUpdate> replies) {
    boolean all = true;
    for (List<JobUpdate> some : Sql.chunks(replies)) {
      try {
        all &=
            !database
                .transaction(sql -> SharedCommit.write(sql, some))
                .containsValue(SharedCommit.Result.PUT_OFF);
      } catch (QueueException failure) {
        if (failure.kind() != QueueException.Kind.REFUSED_VALUE) {
          throw failure;
        }
        LOG.warn("A dead worker's last replies could not be recorded. {}", failure.getMessage());
      }
    }
    return all;
  }
}
