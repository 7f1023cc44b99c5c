package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.network.Causes;
import dev.pdfprinter.delivery.network.ServerUrl;
import dev.pdfprinter.delivery.network.Sockets;
import dev.pdfprinter.delivery.network.Trust;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLSocket;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPReply;
import org.apache.commons.net.ftp.FTPSClient;
import org.apache.commons.net.util.SSLSocketUtils;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.FileSystemOptions;
import org.apache.commons.vfs2.provider.ftp.FtpClientFactory;
import org.apache.commons.vfs2.provider.ftp.FtpFileSystemConfigBuilder;
import org.jspecify.annotations.Nullable;

/** Logs in to an FTP server. For FTPS, commands and data both travel under verified TLS. */
final class FtpConnector implements RemoteFolder.Connector {
  /** The one port on which TLS begins before the greeting. */
  private static final int IMPLICIT_TLS_PORT = 990;

  private final ServerUrl url;
  private final @Nullable String user;
  private final @Nullable String password;
  private final Trust trust;
  private final Duration timeout;
  private final FileSystemOptions options = new FileSystemOptions();

  FtpConnector(ServerUrl url, StorageSettings settings) {
    this.url = url;
    this.user = settings.user == null ? url.user() : settings.user;
    this.password = settings.password == null ? url.password() : settings.password;
    this.trust = Trust.of("storage.ca-file", settings.caFile);
    this.timeout = settings.timeout;
    var ftp = FtpFileSystemConfigBuilder.getInstance();
    ftp.setPassiveMode(options, true);
    ftp.setControlEncoding(options, "UTF-8");
    ftp.setConnectTimeout(options, timeout);
    ftp.setSoTimeout(options, timeout);
    ftp.setDataTimeout(options, timeout);
  }

  @Override
  public FtpConnection connect() throws IOException {
    var sockets = new Sockets();
    FTPClient ftp =
        url.scheme().equals("ftps") ? new VerifiedClient(url, trust.newContext()) : new FTPClient();
    ftp.setSocketFactory(sockets);
    ftp.setConnectTimeout(Sockets.millis(timeout));
    ftp.setBufferSize(64 * 1024);
    try {
      new Login(ftp)
          .createConnection(
              url.host(), url.portOr(21), charsOf(user), charsOf(password), null, options);
      return new FtpConnection(ftp, sockets);
    } catch (FileSystemException e) {
      sockets.cut();
      if (ftp.getReplyCode() < 400) {
        throw e;
      } else if (Causes.find(e, SSLException.class).isPresent()) {
        throw Fault.outage(
            "it offers no TLS (%s). Enable FTPS on it.".formatted(Causes.describe(e)), e);
      }
      throw FtpConnection.refusal(ftp);
    }
  }

  private static char @Nullable [] charsOf(@Nullable String text) {
    return text == null ? null : text.toCharArray();
  }

  /** The way in of Commons VFS, with a client of ours. */
  private static final class Login
      extends FtpClientFactory.ConnectionFactory<FTPClient, FtpFileSystemConfigBuilder> {
    private final FTPClient ftp;

    Login(FTPClient ftp) {
      super(FtpFileSystemConfigBuilder.getInstance());
      this.ftp = ftp;
    }

    @Override
    protected FTPClient createClient(FileSystemOptions options) {
      return ftp;
    }

    @Override
    protected void setupOpenConnection(FTPClient client, FileSystemOptions options)
        throws IOException {
      if (client instanceof FTPSClient secure) {
        secure.execPBSZ(0);
        // Not execPROT, which would take the data connections' TLS out of our hands.
        if (!FTPReply.isPositiveCompletion(secure.sendCommand("PROT", "P"))) {
          throw new SSLException(secure.getReplyString());
        }
      }
    }
  }

  /** Checks the host name, which the library's client does on no connection. */
  private static final class VerifiedClient extends FTPSClient {
    private final ServerUrl url;
    private final SSLContext tls;

    VerifiedClient(ServerUrl url, SSLContext tls) {
      super(url.port() == IMPLICIT_TLS_PORT, tls);
      this.url = url;
      this.tls = tls;
      setEndpointCheckingEnabled(true);
    }

    @Override
    protected @Nullable Socket _openDataConnection_(String command, String argument)
        throws IOException {
      Socket plain = super._openDataConnection_(command, argument);
      if (plain == null) {
        return null;
      }
      // Under the control connection's port Java resumes its TLS session, as many servers demand.
      var data =
          (SSLSocket) tls.getSocketFactory().createSocket(plain, url.host(), url.portOr(21), true);
      SSLSocketUtils.enableEndpointNameVerification(data);
      data.startHandshake();
      return data;
    }
  }
}
