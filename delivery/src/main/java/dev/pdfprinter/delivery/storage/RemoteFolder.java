package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.network.Causes;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;

/**
 * A folder on a file server, with a connection for each call in progress, kept for the next.
 *
 * <p>Commons VFS makes the connections, but its file objects are not used: they delete a rename's
 * target first, take a failed look-up for absence, and can hang on a full disk.
 */
final class RemoteFolder implements Target {
  /** One login. Only {@link #close} may be called from another thread. */
  interface Connection {
    void upload(String path, byte[] bytes) throws IOException;

    Optional<byte[]> download(String path) throws IOException;

    /** Nothing if there is no such file. */
    OptionalLong size(String path) throws IOException;

    boolean isFolder(String path) throws IOException;

    void makeFolder(String path) throws IOException;

    void rename(String from, String to) throws IOException;

    /** Succeeds also if there is no such file. */
    void delete(String path) throws IOException;

    List<String> namesIn(String folder) throws IOException;

    void close();
  }

  interface Connector {
    Connection connect() throws IOException;
  }

  private interface Work<T> {
    T on(Connection connection) throws IOException;
  }

  /** Enough to keep a server busy, and below the usual limits on logins for each user. */
  private static final int MOST_CONNECTIONS = 8;

  private final String url;
  private final String prefix;
  private final Connector connector;
  private final Staging staging = new Staging();
  private final Deque<Connection> idle = new ConcurrentLinkedDeque<>();
  private final Semaphore turns = new Semaphore(MOST_CONNECTIONS, true);
  private volatile boolean closed;

  /** The base is absolute, or relative to the login's folder, or empty for that folder itself. */
  RemoteFolder(String url, String base, Connector connector) {
    this.url = url;
    this.prefix = base.isEmpty() ? "" : base + "/";
    this.connector = connector;
  }

  @Override
  public String url() {
    return url;
  }

  @Override
  public boolean create(String path, byte[] bytes, Deadline deadline) throws IOException {
    String file = prefix + path;
    return withConnection(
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
  public Optional<byte[]> read(String path, Deadline deadline) throws IOException {
    return withConnection(deadline, server -> server.download(prefix + path));
  }

  @Override
  public void delete(String path, Deadline deadline) throws IOException {
    withConnection(
        deadline,
        server -> {
          server.delete(prefix + path);
          return true;
        });
  }

  @Override
  public void probe(byte[] bytes, Deadline deadline) throws IOException {
    withConnection(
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
    closed = true;
    closeIdle();
  }

  private String newDraft(Deadline deadline) {
    return prefix + Staging.FOLDER + "/" + Staging.newName(deadline);
  }

  private void write(Connection server, String draft, byte[] bytes) throws IOException {
    try {
      server.upload(draft, bytes);
    } catch (IOException e) {
      if (!makeFoldersFor(server, draft, e)) {
        throw e;
      }
      server.upload(draft, bytes);
    }
    long size = server.size(draft).orElse(0);
    if (size != bytes.length) {
      throw new IOException("the server kept %d of %d bytes".formatted(size, bytes.length));
    }
    if (staging.isTimeToSweep()) {
      sweep(server);
    }
  }

  private static boolean publish(Connection server, String draft, String file) throws IOException {
    try {
      return renameIfFree(server, draft, file);
    } catch (IOException e) {
      if (!makeFoldersFor(server, file, e)) {
        throw e;
      }
      return renameIfFree(server, draft, file);
    }
  }

  /**
   * Most servers' rename replaces its target. The others refuse, if a second worker was quicker.
   */
  private static boolean renameIfFree(Connection server, String draft, String file)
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

  /** Folders are made only after a failure, since they nearly always exist. */
  private static boolean makeFoldersFor(Connection server, String file, IOException failure)
      throws IOException {
    if (isAboutTheServer(failure)) {
      return false;
    }
    makeParent(server, file);
    return true;
  }

  private static void makeParent(Connection server, String path) throws IOException {
    String folder = path.substring(0, Math.max(0, path.lastIndexOf('/')));
    if (folder.isEmpty() || server.isFolder(folder)) {
      return;
    }
    makeParent(server, folder);
    try {
      server.makeFolder(folder);
    } catch (IOException e) {
      if (!server.isFolder(folder)) { // Or else another worker was quicker.
        throw e;
      }
    }
  }

  private void sweep(Connection server) {
    String folder = prefix + Staging.FOLDER;
    try {
      server.namesIn(folder).stream()
          .filter(Staging::isAbandoned)
          .forEach(name -> discard(server, folder + "/" + name));
    } catch (IOException mayNotList) {
      // That must not stop the uploads.
    }
  }

  private static void discard(Connection server, String draft) {
    try {
      server.delete(draft);
    } catch (IOException e) {
      // A later sweep gets it.
    }
  }

  private <T> T withConnection(Deadline deadline, Work<T> work) throws IOException {
    try {
      turns.acquire();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("gave up waiting for a connection", e);
    }
    try {
      Connection kept = idle.pollFirst();
      if (kept != null) {
        try {
          return use(kept, deadline, work);
        } catch (IOException e) {
          if (deadline.isExpired()) {
            throw e;
          }
          // The server may have closed it meanwhile, and all work here can be repeated.
        }
      }
      return use(connector.connect(), deadline, work);
    } finally {
      turns.release();
    }
  }

  private <T> T use(Connection connection, Deadline deadline, Work<T> work) throws IOException {
    boolean sound = false;
    try {
      deadline.onExpiry(connection::close);
      T result = work.on(connection);
      sound = true;
      return result;
    } finally {
      deadline.onExpiry(null);
      if (sound) {
        idle.addFirst(connection);
      } else {
        connection.close();
      }
      if (closed) {
        closeIdle();
      }
    }
  }

  private void closeIdle() {
    for (Connection connection; (connection = idle.poll()) != null; ) {
      connection.close();
    }
  }

  private static boolean isAboutTheServer(IOException failure) {
    return (failure instanceof Fault fault && fault.kind() == StorageException.Kind.OUTAGE)
        || Causes.find(failure, SocketTimeoutException.class).isPresent();
  }
}
