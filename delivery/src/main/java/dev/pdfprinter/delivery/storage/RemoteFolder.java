package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.network.FailureCauses;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.Optional;

/**
 * A folder on a file server.
 *
 * <p>Commons VFS makes the connections, but its file objects are not used: they delete a rename's
 * target first, take a failed look-up for absence, and can hang on a full disk.
 */
final class RemoteFolder implements StoreBackend {
  private final String url;
  private final String prefix;
  private final FileServerPool connections;
  private final DraftFolder drafts = new DraftFolder();

  /** Once the folder for drafts has been there, it is not made again: the server lost a mount. */
  private volatile boolean seen;

  /** The base is absolute, or relative to the login's folder, or empty for that folder itself. */
  RemoteFolder(String url, String base, FileServerPool.Connector connector) {
    this.url = url;
    this.prefix = base.isEmpty() ? "" : base + "/";
    this.connections = new FileServerPool(connector);
  }

  @Override
  public String url() {
    return url;
  }

  @Override
  public boolean create(String path, byte[] bytes, CallDeadline deadline) throws IOException {
    String file = prefix + path;
    return connections.lend(
        deadline,
        server -> {
          String draft = newDraft(deadline);
          boolean published = false;
          try {
            write(server, draft, bytes);
            published = publish(server, draft, file);
            return published;
          } finally {
            if (!published) {
              discard(server, draft);
            }
          }
        });
  }

  @Override
  public Optional<byte[]> read(String path, CallDeadline deadline) throws IOException {
    return connections.lend(
        deadline,
        server -> {
          Optional<byte[]> file = server.download(prefix + path);
          if (file.isEmpty()) {
            requireOwnFolderIfSeen(server);
          } else if (path.startsWith(DraftFolder.FOLDER)) {
            seen = true;
          }
          return file;
        });
  }

  @Override
  public boolean isUntouched(CallDeadline deadline) throws IOException {
    return connections.lend(deadline, server -> !server.isFolder(prefix + DraftFolder.FOLDER));
  }

  @Override
  public void delete(String path, CallDeadline deadline) throws IOException {
    connections.lend(
        deadline,
        server -> {
          server.delete(prefix + path);
          return true;
        });
  }

  @Override
  public void probe(byte[] bytes, CallDeadline deadline) throws IOException {
    connections.lend(
        deadline,
        server -> {
          String draft = newDraft(deadline);
          String renamed = newDraft(deadline);
          try {
            write(server, draft, bytes);
            server.rename(draft, renamed);
            return true;
          } finally {
            discard(server, draft);
            discard(server, renamed);
          }
        });
  }

  @Override
  public void close() {
    connections.close();
  }

  private String newDraft(CallDeadline deadline) {
    return prefix + DraftFolder.FOLDER + "/" + DraftFolder.newName(deadline);
  }

  private void write(FileServerConnection server, String draft, byte[] bytes) throws IOException {
    try {
      server.upload(draft, bytes);
    } catch (IOException e) {
      if (isAboutTheServer(e)) {
        throw e;
      }
      makeParent(server, draft);
      server.upload(draft, bytes);
    }
    seen = true;
    long size = server.size(draft).orElse(0);
    if (size != bytes.length) {
      throw new IOException("the server kept %d of %d bytes".formatted(size, bytes.length));
    }
    if (drafts.isTimeToSweep()) {
      sweep(server);
    }
  }

  private boolean publish(FileServerConnection server, String draft, String file)
      throws IOException {
    try {
      return renameIfFree(server, draft, file);
    } catch (IOException e) {
      if (isAboutTheServer(e)) {
        throw e;
      }
      makeParent(server, file);
      return renameIfFree(server, draft, file);
    }
  }

  /**
   * Most servers' rename replaces its target. The others refuse, if a second worker was quicker.
   */
  private static boolean renameIfFree(FileServerConnection server, String draft, String file)
      throws IOException {
    if (server.size(file).isPresent()) {
      return false;
    }
    try {
      server.rename(draft, file);
      return true;
    } catch (IOException e) {
      if (isAboutTheServer(e) || server.size(file).isEmpty()) {
        throw e;
      }
      return false;
    }
  }

  private void requireOwnFolderIfSeen(FileServerConnection server) throws IOException {
    if (seen && !server.isFolder(prefix + DraftFolder.FOLDER)) {
      throw StoreFault.outage(
          "its folder %s has gone, as when the server has lost a mount. Check the server."
              .formatted(DraftFolder.FOLDER),
          null);
    }
  }

  /** Folders are made only after a failure, since they nearly always exist. */
  private void makeParent(FileServerConnection server, String path) throws IOException {
    String folder = path.substring(0, Math.max(0, path.lastIndexOf('/')));
    if (folder.isEmpty() || server.isFolder(folder)) {
      return;
    }
    requireOwnFolderIfSeen(server);
    makeParent(server, folder);
    try {
      server.makeFolder(folder);
    } catch (IOException e) {
      if (!server.isFolder(folder)) { // Or else another worker was quicker.
        throw e;
      }
    }
  }

  private void sweep(FileServerConnection server) {
    String folder = prefix + DraftFolder.FOLDER;
    try {
      server.namesIn(folder).stream()
          .filter(DraftFolder::isAbandoned)
          .forEach(name -> discard(server, folder + "/" + name));
    } catch (IOException mayNotList) {
      // That must not stop the uploads.
    }
  }

  private static void discard(FileServerConnection server, String draft) {
    try {
      server.delete(draft);
    } catch (IOException e) {
      // A later sweep gets it.
    }
  }

  private static boolean isAboutTheServer(IOException failure) {
    return (failure instanceof StoreFault fault && fault.kind() == StorageException.Kind.OUTAGE)
        || FailureCauses.find(failure, SocketTimeoutException.class).isPresent();
  }
}
