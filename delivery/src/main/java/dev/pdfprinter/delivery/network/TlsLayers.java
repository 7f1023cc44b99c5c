package dev.pdfprinter.delivery.network;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.function.Consumer;
import javax.net.ssl.SSLSocketFactory;

/** Lays TLS over a socket that is connected already, and tells of the new socket. */
final class TlsLayers extends SSLSocketFactory {
  private final SSLSocketFactory factory;
  private final Consumer<Socket> listener;

  TlsLayers(SSLSocketFactory factory, Consumer<Socket> listener) {
    this.factory = factory;
    this.listener = listener;
  }

  @Override
  public Socket createSocket(Socket plain, String host, int port, boolean autoClose)
      throws IOException {
    Socket secure = factory.createSocket(plain, host, port, autoClose);
    listener.accept(secure);
    return secure;
  }

  @Override
  public String[] getDefaultCipherSuites() {
    return factory.getDefaultCipherSuites();
  }

  @Override
  public String[] getSupportedCipherSuites() {
    return factory.getSupportedCipherSuites();
  }

  @Override
  public Socket createSocket(String host, int port) throws SocketException {
    throw TrackedSockets.withoutTimeout();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws SocketException {
    throw TrackedSockets.withoutTimeout();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress from, int fromPort)
      throws SocketException {
    throw TrackedSockets.withoutTimeout();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort)
      throws SocketException {
    throw TrackedSockets.withoutTimeout();
  }
}
