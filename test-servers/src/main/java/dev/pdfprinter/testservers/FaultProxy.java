package dev.pdfprinter.testservers;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A TCP proxy between two loopback ports that fails on request, as networks do. */
public final class FaultProxy implements AutoCloseable {
  /** How far back a pattern can reach when a request arrives in pieces. */
  private static final int OVERLAP = 256;

  private record Trap(Pattern pattern, CountDownLatch sprung) {}

  private final int port = Loopback.freePort();
  private final int targetPort;
  private final Set<Link> links = ConcurrentHashMap.newKeySet();
  private final AtomicReference<@Nullable Trap> trap = new AtomicReference<>();
  private final AtomicReference<@Nullable Trap> replyTrap = new AtomicReference<>();
  private volatile CountDownLatch flowing = new CountDownLatch(0);
  private @Nullable ServerSocket listener;
  private @Nullable Thread acceptor;

  private FaultProxy(int targetPort) {
    this.targetPort = targetPort;
  }

  /** Starts forwarding from a free port to the given one. */
  public static FaultProxy to(int targetPort) {
    var proxy = new FaultProxy(targetPort);
    proxy.resume();
    return proxy;
  }

  /** The port for clients. */
  public int port() {
    return port;
  }

  int targetPort() {
    return targetPort;
  }

  /** Closes every open connection. New ones work. */
  public void cutAll() {
    links.forEach(Link::cut);
  }

  /** Closes every open connection and refuses new ones, until {@link #resume}. */
  public synchronized void refuse() {
    if (listener != null && acceptor != null) {
      closeQuietly(listener);
      listener = null;
      try {
        acceptor.join(); // The port is open until the blocked accept returns.
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
    cutAll();
  }

  /** Keeps connections open and accepts new ones, but holds every byte until {@link #resume}. */
  public synchronized void goSilent() {
    if (flowing.getCount() == 0) {
      flowing = new CountDownLatch(1);
    }
  }

  /** Forwards again, beginning with what was held. */
  public synchronized void resume() {
    flowing.countDown();
    if (listener == null) {
      try {
        ServerSocket opened = Loopback.listen(port);
        listener = opened;
        acceptor = inBackground(() -> accept(opened));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /**
   * Forwards the next request in which the regular expression is found, then drops the reply and
   * cuts that connection: the server has acted, and the client cannot know. Bytes are read as
   * Latin-1. Write {@code COMMIT\b}, as {@code COMMIT} is also found in {@code READ COMMITTED}.
   *
   * @return a latch that opens once the reply has been dropped
   */
  public CountDownLatch dropReplyTo(String regex) {
    var armed = new Trap(Pattern.compile(regex), new CountDownLatch(1));
    trap.set(armed);
    return armed.sprung();
  }

  /**
   * As {@link #dropReplyTo}, for the next reply in which the expression is found. PostgreSQL's
   * driver sends a statement's text only a few times, but each reply to a commit says COMMIT.
   */
  public CountDownLatch dropReplyWith(String regex) {
    var armed = new Trap(Pattern.compile(regex), new CountDownLatch(1));
    replyTrap.set(armed);
    return armed.sprung();
  }

  @Override
  public void close() {
    refuse();
    flowing.countDown();
  }

  private void accept(ServerSocket from) throws IOException {
    while (!from.isClosed()) {
      var link = new Link(from.accept());
      links.add(link);
      inBackground(link::forwardRequests);
    }
  }

  /** One client's connection, and ours to the server on its behalf. */
  private final class Link {
    private final Socket client;
    private final Socket server = new Socket();
    private String recentRequests = "";
    private volatile @Nullable Trap caught;

    Link(Socket client) {
      this.client = client;
    }

    void forwardRequests() throws IOException, InterruptedException {
      try {
        server.connect(Loopback.address(targetPort));
        server.setTcpNoDelay(true);
        client.setTcpNoDelay(true);
        inBackground(this::forwardReplies);
        var buffer = new byte[16_384];
        for (int size; (size = read(client, buffer)) >= 0; ) {
          checkTrap(buffer, size);
          server.getOutputStream().write(buffer, 0, size);
        }
      } finally {
        cut();
      }
    }

    void forwardReplies() throws IOException, InterruptedException {
      try {
        var buffer = new byte[16_384];
        for (int size; (size = read(server, buffer)) >= 0; ) {
          Trap sprung = caught != null ? caught : trapFor(buffer, size);
          if (sprung != null) {
            sprung.sprung().countDown();
            return;
          }
          client.getOutputStream().write(buffer, 0, size);
        }
      } finally {
        cut();
      }
    }

    void cut() {
      links.remove(this);
      closeQuietly(client);
      closeQuietly(server);
    }

    /** In silence, not even the end of a connection gets through. */
    private int read(Socket from, byte[] buffer) throws IOException, InterruptedException {
      try {
        return from.getInputStream().read(buffer);
      } finally {
        flowing.await();
      }
    }

    private @Nullable Trap trapFor(byte[] reply, int size) {
      Trap armed = replyTrap.get();
      boolean found =
          armed != null && armed.pattern().matcher(new String(reply, 0, size, ISO_8859_1)).find();
      return found && replyTrap.compareAndSet(armed, null) ? armed : null;
    }

    private void checkTrap(byte[] buffer, int size) {
      Trap armed = trap.get();
      if (armed == null) {
        recentRequests = "";
        return;
      }
      String text = recentRequests + new String(buffer, 0, size, ISO_8859_1);
      recentRequests = text.substring(Math.max(0, text.length() - OVERLAP));
      if (armed.pattern().matcher(text).find() && trap.compareAndSet(armed, null)) {
        caught = armed;
      }
    }
  }

  private interface SocketWork {
    void run() throws IOException, InterruptedException;
  }

  private static Thread inBackground(SocketWork work) {
    var thread = new Thread(() -> quietly(work), "fault-proxy");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  private static void closeQuietly(Closeable socket) {
    quietly(socket::close);
  }

  private static void quietly(SocketWork work) {
    try {
      work.run();
    } catch (IOException expected) {
      // Broken connections are this class's purpose, and both ends see them.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
