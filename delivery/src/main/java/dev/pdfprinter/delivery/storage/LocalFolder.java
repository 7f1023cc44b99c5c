package dev.pdfprinter.delivery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.pdfprinter.delivery.disk.LocalFiles;
import dev.pdfprinter.delivery.disk.PrivateFiles;
import dev.pdfprinter.delivery.network.FailureCauses;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A folder on a disk or a mounted share. It uses the JDK directly, since Commons VFS can neither
 * flush a file to disk nor rename without overwriting.
 *
 * <p>Its folder for drafts is made once, so where a share has gone and left an empty mount point,
 * every write fails.
 */
final class LocalFolder implements StoreBackend {
  private final Path base;
  private final Path ownFolder;
  private final String url;
  private final @Nullable Path note;
  private final boolean mounted;
  private final DraftFolder drafts = new DraftFolder();
  private volatile boolean seen;
  private volatile Path lastFolder;

  LocalFolder(Path base, StorageSettings settings) {
    this.base = base;
    this.ownFolder = base.resolve(DraftFolder.FOLDER);
    this.lastFolder = base;
    this.url = LocalFiles.urlOf(base);
    this.mounted = settings.mounted;
    String noteName = DocumentStore.sha256(url.getBytes(UTF_8)).substring(0, 16);
    this.note = settings.stateFolder == null ? null : settings.stateFolder.resolve(noteName);
  }

  @Override
  public String url() {
    return url;
  }

  @Override
  public boolean create(String path, byte[] bytes, CallDeadline deadline) throws IOException {
    Path file = base.resolve(path);
    Path folder = file.resolve("..").normalize();
    Path draft = ownFolder.resolve(DraftFolder.newName(deadline));
    try {
      write(draft, bytes);
      prepare(folder);
      boolean created = publish(draft, file);
      LocalFiles.flush(
          folder); // Also if the name was taken: whoever took it may have died before this line.
      return created;
    } catch (IOException e) {
      throw explained(e);
    } finally {
      LocalFiles.discard(draft);
    }
  }

  @Override
  public Optional<byte[]> read(String path, CallDeadline deadline) throws IOException {
    try {
      return Optional.of(Files.readAllBytes(base.resolve(path)));
    } catch (NoSuchFileException e) {
      requireOwnFolder();
      return Optional.empty();
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public Optional<byte[]> readIfVisible(String path, CallDeadline deadline) throws IOException {
    seen = seen || !isUntouched(deadline);
    return seen || Files.isRegularFile(base.resolve(path))
        ? read(path, deadline)
        : Optional.empty();
  }

  @Override
  public boolean isUntouched(CallDeadline deadline) {
    return !Files.isDirectory(ownFolder);
  }

  @Override
  public void delete(String path, CallDeadline deadline) throws IOException {
    try {
      if (!Files.deleteIfExists(base.resolve(path))) {
        requireOwnFolder();
      }
    } catch (IOException e) {
      throw explained(e);
    }
  }

  @Override
  public void probe(byte[] bytes, CallDeadline deadline) throws IOException {
    Path draft = ownFolder.resolve(DraftFolder.newName(deadline));
    try {
      write(draft, bytes);
      if (!Files.isWritable(base)) {
        throw new AccessDeniedException(base.toString());
      }
    } catch (IOException e) {
      throw explained(e);
    } finally {
      LocalFiles.discard(draft);
    }
  }

  @Override
  public void close() {
    // No file stays open between calls.
  }

  private void write(Path draft, byte[] bytes) throws IOException {
    setUpOnce();
    if (drafts.isTimeToSweep()) {
      PrivateFiles.restrict(base);
      sweep();
    }
    try (var file = FileChannel.open(draft, CREATE_NEW, WRITE)) {
      PrivateFiles.adopt(draft);
      for (var rest = ByteBuffer.wrap(bytes); rest.hasRemaining(); ) {
        file.write(rest);
      }
      file.force(false);
    }
  }

  private void setUpOnce() throws IOException {
    if (seen) {
      return;
    }
    if (isKnown()) {
      requireOwnFolder();
    } else {
      PrivateFiles.createRoot(base);
      PrivateFiles.createDirectories(ownFolder);
      LocalFiles.flush(base);
      LocalFiles.flush(base.resolve(".."));
    }
    if (note != null && Files.notExists(note)) {
      try {
        PrivateFiles.createDirectories(note.resolve("..").normalize());
        PrivateFiles.adopt(Files.writeString(note, url + "\n"));
      } catch (IOException readOnly) {
        // As in many a container. This process still remembers, and a marker does for all.
      }
    }
    seen = true;
  }

  private boolean isKnown() {
    return seen || mounted || (note != null && Files.exists(note));
  }

  private void requireOwnFolder() throws StoreFault {
    if (!Files.isDirectory(ownFolder)) {
      throw StoreFault.outage(
          "%s is missing, as when a share is not mounted. Mount the share.".formatted(ownFolder),
          null);
    }
  }

  /** Makes the folder, and puts the way to it on disk. */
  private void prepare(Path folder) throws IOException {
    if (!folder.equals(lastFolder) || !Files.isDirectory(folder)) {
      makeFolder(folder);
      for (Path step = folder; !step.equals(base); ) {
        step = step.resolve("..").normalize();
        LocalFiles.flush(step);
      }
      lastFolder = folder;
    }
  }

  /** Never makes the base or its own folder, which are missing only if the share has just gone. */
  private void makeFolder(Path folder) throws IOException {
    if (folder.equals(base) || folder.equals(ownFolder) || Files.isDirectory(folder)) {
      return;
    }
    makeFolder(folder.resolve("..").normalize());
    try {
      PrivateFiles.adopt(Files.createDirectory(folder));
    } catch (FileAlreadyExistsException taken) {
      if (!Files.isDirectory(folder)) { // Or else another worker was quicker.
        throw taken;
      }
    }
  }

  private static boolean publish(Path draft, Path file) throws IOException {
    try {
      link(draft, file);
      return true;
    } catch (FileAlreadyExistsException taken) {
      return false;
    }
  }

  /** A hard link is the one atomic way to give a name only if it is free. */
  private static void link(Path draft, Path file) throws IOException {
    try {
      Files.createLink(file, draft);
    } catch (FileSystemException | UnsupportedOperationException takenOrNoLinks) {
      Files.move(draft, file); // As on SMB. This too refuses a name that is taken.
    }
  }

  private void sweep() throws IOException {
    try (var files = Files.list(ownFolder)) {
      files
          .filter(draft -> DraftFolder.isAbandoned(String.valueOf(draft.getFileName())))
          .forEach(LocalFiles::discard);
    }
  }

  private IOException explained(IOException failure) throws StoreFault {
    if (failure instanceof AccessDeniedException) {
      return StoreFault.denied(FailureCauses.describe(failure), failure);
    }
    if (isKnown()) {
      requireOwnFolder();
    }
    return failure;
  }
}
