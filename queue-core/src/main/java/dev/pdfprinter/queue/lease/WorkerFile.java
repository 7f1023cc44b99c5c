package dev.pdfprinter.queue.lease;

import java.io.Closeable;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A local file that a worker keeps locked while it runs. The system frees the lock when the process
 * ends, and not while it is slow or frozen, so whoever gets the lock need not wait for the lease.
 * What the worker wrote into the file outlasts its process.
 */
public final class WorkerFile implements Closeable {
  private static final Pattern WORKER_ID = Pattern.compile("[\\p{XDigit}-]{36}");
  private static final String BOOT = bootId();

  /** A process loses its lock on a file when it closes any handle of it, so it opens none twice. */
  private static final Set<String> OPEN = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final String workerId;

  // Not a channel, which an interrupt of a job's thread would close.
  private final RandomAccessFile file;
  private String origin = "";
  private long start;

  private WorkerFile(Path folder, String workerId) throws FileNotFoundException {
    this.path = folder.resolve(workerId);
    this.workerId = workerId;
    try {
      this.file = new RandomAccessFile(path.toFile(), "rw");
    } catch (FileNotFoundException refused) {
      OPEN.remove(workerId);
      throw refused;
    }
  }

  /** Makes the file of this process's worker. */
  public static WorkerFile create(Path folder, String workerId) throws IOException {
    OPEN.add(workerId);
    var own = new WorkerFile(folder, workerId);
    try {
      own.file.getChannel().lock();
      // Others leave an empty file alone, since it may not be locked yet.
      own.file.writeUTF(own.identity());
      own.start = own.file.getFilePointer();
      return own;
    } catch (IOException failure) {
      own.delete();
      throw failure;
    }
  }

  /** The workers that have a file in the folder. */
  public static List<String> workersIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(WORKER_ID.asMatchPredicate())
          .toList();
    }
  }

  /** Locks another worker's file, unless somebody has it locked or it is not ours to open. */
  public static Optional<WorkerFile> lockIfAbandoned(Path folder, String workerId)
      throws IOException {
    Path path = folder.resolve(workerId);
    if (path.toFile().length() == 0 || !Files.isWritable(path) || !OPEN.add(workerId)) {
      return Optional.empty();
    }
    var other = new WorkerFile(folder, workerId);
    try {
      if (other.file.length() == 0) { // It was deleted just now, and opening it has made it anew.
        other.delete();
      } else if (other.file.getChannel().tryLock() == null) {
        other.close();
      } else {
        other.origin = other.file.readUTF();
        other.start = other.file.getFilePointer();
        return Optional.of(other);
      }
      return Optional.empty();
    } catch (IOException failure) {
      other.close();
      throw failure;
    }
  }

  public String workerId() {
    return workerId;
  }

  /**
   * Whether this is the very file that its worker locked, on this machine. If not, getting the lock
   * proves nothing: a copy was never locked, and a share may keep each machine's locks apart.
   */
  public boolean provesDeath() throws IOException {
    return origin.equals(identity());
  }

  private String identity() throws IOException {
    return BOOT + " " + Files.readAttributes(path, BasicFileAttributes.class).fileKey();
  }

  public boolean isUnchangedFor(Duration age) throws IOException {
    return Files.getLastModifiedTime(path).toInstant().plus(age).isBefore(Instant.now());
  }

  /** One call into the system, with no flush to the disk. */
  public void append(byte[] bytes) throws IOException {
    file.write(bytes);
  }

  /** Replaces all that was appended. A kill may leave the end of the old bytes after the new. */
  public void replace(byte[] bytes) throws IOException {
    file.seek(start);
    file.write(bytes);
    file.setLength(start + bytes.length);
  }

  /** All that was appended. */
  public byte[] read() throws IOException {
    var bytes = new byte[Math.toIntExact(file.length() - start)];
    file.seek(start);
    file.readFully(bytes);
    return bytes;
  }

  /** Closes the file first, since Windows deletes none that is open. */
  public void delete() throws IOException {
    close();
    Files.deleteIfExists(path);
  }

  @Override
  public void close() throws IOException {
    if (file.getFD().valid()) {
      try {
        file.close();
      } finally {
        OPEN.remove(workerId);
      }
    }
  }

  /** The same in all containers of a machine, and different on every other. */
  private static String bootId() {
    try {
      return Files.readString(Path.of("/proc/sys/kernel/random/boot_id")).strip();
    } catch (IOException notLinux) {
      return "";
    }
  }
}
