package dev.pdfprinter.app.database;

import dev.pdfprinter.app.settings.SettingPaths;
import dev.pdfprinter.delivery.disk.PrivateFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The folder of the embedded queue, archive and outbox, which other users may not read. */
public final class DataFolder {
  static final String QUEUE = "queue.db";
  static final String LOCK = "queue.lock";
  private static final String WORKERS = "workers";

  private DataFolder() {}

  /** Closes the folder and what the program keeps in it, as far as they exist. */
  static void restrict(Path folder) {
    try {
      if (Files.isDirectory(folder)) {
        PrivateFiles.restrict(folder);
        for (String name :
            List.of(
                QUEUE,
                QUEUE + "-wal",
                QUEUE + "-shm",
                LOCK,
                WORKERS,
                "documents",
                "outbox",
                "demo")) {
          PrivateFiles.restrict(folder.resolve(name));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Makes the folder in which the workers of this machine keep their files, if it can. */
  public static Path prepareForWorkers(Path folder) {
    Path workers = folder.resolve(WORKERS);
    try {
      if (!Files.isDirectory(folder)) {
        PrivateFiles.createRoot(folder);
      }
      PrivateFiles.createDirectories(workers);
    } catch (IOException readOnly) {
      // The worker goes on without its file, and says so.
    }
    return workers;
  }

  /** Makes the folder and the queue's empty files. SQLite gives its side files the same rights. */
  static void prepareQueue(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      PrivateFiles.createRoot(folder);
    }
    create(folder.resolve(LOCK));
    if (create(folder.resolve(QUEUE))) {
      SettingPaths.markAsNew(folder);
    }
  }

  /** Never opens a file that exists: closing it would drop the locks that SQLite holds on it. */
  private static boolean create(Path file) throws IOException {
    try {
      PrivateFiles.adopt(Files.createFile(file));
      return true;
    } catch (FileAlreadyExistsException present) {
      return false;
    }
  }
}
