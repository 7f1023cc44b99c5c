package dev.pdfprinter.delivery.network;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.net.SocketFactory;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/**
 * Makes the sockets of one connection and keeps hold of them. A blocked write has no timeout and
 * ignores interrupts: closing its socket from another thread is the only way out.
 */
public final class TrackedSockets extends SocketFactory {
  /** Gives a socket that is not yet connected. */
  public interface Source {
    Socket createSocket() throws IOException;
  }

  private final Set<Socket> open = ConcurrentHashMap.newKeySet();
  private final Source source;
  private volatile @Nullable Socket newest;

  /** Makes plain sockets, on which TLS may be layered later. */
  public TrackedSockets() {
    this(Socket::new);
  }

  /** Takes its sockets from the given source. */
  public TrackedSockets(Source source) {
    this.source = source;
  }

  /** The factory to use for STARTTLS, so that {@link #output} is encrypted from then on. */
  public SSLSocketFactory layering(SSLSocketFactory factory) {
    return new TlsLayers(factory, secure -> newest = secure);
  }

  /** Of the newest socket, which must have been made. It has no buffer. */
  public OutputStream output() throws IOException {
    return Objects.requireNonNull(newest).getOutputStream();
  }

  /** Changes how long a read waits. */
  public void setTimeout(Duration timeout) throws SocketException {
    for (Socket socket : open) {
      socket.setSoTimeout(millis(timeout));
    }
  }

  /** This machine's address on the connection, which must have been made. */
  public InetAddress localAddress() {
    return open.stream().filter(Socket::isConnected).findAny().orElseThrow().getLocalAddress();
  }

  /** Closes every socket at once, without a goodbye. */
  public void cut() {
    for (Socket socket : open) {
      try (socket) {
        if (socket instanceof SSLSocket) {
          socket.setSoLinger(true, 0); // Or closing would wait for the blocked write.
        }
      } catch (IOException alreadyBroken) {
        // Then it is as closed as it gets.
      }
    }
  }

  /** A duration in the form that socket options take. */
  public static int millis(Duration duration) {
    return (int) Math.min(duration.toMillis(), Integer.MAX_VALUE);
  }

  @Override
  public Socket createSocket() throws IOException {
    open.removeIf(Socket::isClosed);
    Socket socket = source.createSocket();
    socket.setTcpNoDelay(true); // Or each short last packet waits 40 ms for a delayed ACK.
    open.add(socket);
    newest = socket;
    return socket;
  }

  @Override
  public Socket createSocket(String host, int port) throws SocketException {
    throw withoutTimeout();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws SocketException {
    throw withoutTimeout();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress from, int fromPort)
      throws SocketException {
    throw withoutTimeout();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort)
      throws SocketException {
    throw withoutTimeout();
  }

  static SocketException withoutTimeout() {
    return new SocketException("A socket must be connected with a timeout.");
  }
}
