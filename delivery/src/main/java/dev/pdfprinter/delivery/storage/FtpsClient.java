package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.network.ServerUrl;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.Socket;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.apache.commons.net.ftp.FTPSClient;
import org.apache.commons.net.util.SSLSocketUtils;
import org.jspecify.annotations.Nullable;

/** An FTPS client that checks the host name on every connection, which the library's does not. */
final class FtpsClient extends FTPSClient {
  /** The one port on which TLS begins before the greeting. */
  private static final int IMPLICIT_TLS_PORT = 990;

  private final ServerUrl url;
  private final SSLContext tls;

  FtpsClient(ServerUrl url, SSLContext tls) {
    super(url.port() == IMPLICIT_TLS_PORT, tls);
    this.url = url;
    this.tls = tls;
    setEndpointCheckingEnabled(true);
  }

  /**
   * Most servers demand that a data connection resume the TLS session of the control connection.
   * Java looks for a session by host and port, so every socket claims the control port.
   */
  static Socket newSocket(ServerUrl url) {
    return new Socket() {
      @Override
      public int getPort() {
        return url.portOr(21);
      }
    };
  }

  @Override
  protected @Nullable Socket _openDataConnection_(String command, String argument)
      throws IOException {
    Socket plain = super._openDataConnection_(command, argument);
    if (plain == null) {
      return null;
    }
    var data =
        (SSLSocket) tls.getSocketFactory().createSocket(plain, url.host(), url.portOr(21), true);
    SSLSocketUtils.enableEndpointNameVerification(data);
    data.startHandshake();
    return data;
  }

  @Override
  protected boolean _storeFile(String command, String path, InputStream bytes) throws IOException {
    try (Socket data = _openDataConnection_(command, path)) {
      if (data == null) {
        return false;
      }
      bytes.transferTo(data.getOutputStream());
      // Closing with TLS 1.3's session tickets unread would reset the line and lose the file's end.
      data.shutdownOutput();
      data.getInputStream().transferTo(OutputStream.nullOutputStream());
    }
    return completePendingCommand();
  }
}
