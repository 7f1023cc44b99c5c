package dev.pdfprinter.delivery.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.jcraft.jsch.ChannelSftp;
import com.jcraft.jsch.JSchAlgoNegoFailException;
import com.jcraft.jsch.JSchChangedHostKeyException;
import com.jcraft.jsch.JSchException;
import com.jcraft.jsch.JSchHostKeyException;
import com.jcraft.jsch.Session;
import com.jcraft.jsch.SftpATTRS;
import com.jcraft.jsch.SftpException;
import dev.pdfprinter.delivery.network.Causes;
import dev.pdfprinter.delivery.network.ServerUrl;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.commons.vfs2.FileSystemException;
import org.apache.commons.vfs2.FileSystemOptions;
import org.apache.commons.vfs2.provider.sftp.IdentityInfo;
import org.apache.commons.vfs2.provider.sftp.SftpClientFactory;
import org.apache.commons.vfs2.provider.sftp.SftpFileSystemConfigBuilder;
import org.jspecify.annotations.Nullable;

/** A login to an SFTP server whose host key is known. */
final class SftpConnection implements Connection {
  private interface Command {
    void run() throws SftpException;
  }

  private interface Query<T> {
    T run() throws SftpException;
  }

  private final Session session;
  private ChannelSftp sftp;

  private SftpConnection(Session session) throws JSchException {
    this.session = session;
    this.sftp = newChannel(session);
  }

  /** The URL's path is absolute, unless it is empty or begins with {@code /~}. */
  static RemoteFolder folder(ServerUrl url, StorageSettings settings) {
    String user = settings.user == null ? url.user() : settings.user;
    String password = settings.password == null ? url.password() : settings.password;
    if (user == null || (password == null && settings.keyFile == null)) {
      throw new IllegalArgumentException(
          "SFTP needs storage.user, and storage.password or storage.key-file.");
    }
    if (url.path().matches(".*[*?\\\\].*")) {
      throw new IllegalArgumentException("storage.url: SFTP takes *, ? and \\ for wildcards.");
    }
    FileSystemOptions options = options(settings, password);
    String loginPassword = settings.keyFile == null ? password : null;
    String base = url.path().isEmpty() ? "" : ("/" + url.path()).replaceFirst("^/~(/|$)", "");
    return new RemoteFolder(url.toString(), base, () -> connect(url, user, loginPassword, options));
  }

  private static FileSystemOptions options(StorageSettings settings, @Nullable String password) {
    var options = new FileSystemOptions();
    var sftp = SftpFileSystemConfigBuilder.getInstance();
    sftp.setSessionTimeout(options, settings.timeout);
    sftp.setIdentityProvider(options); // None, or VFS would try the user's own ~/.ssh/id_rsa.
    if (settings.keyFile != null) {
      if (!Files.isReadable(settings.keyFile)) {
        throw new IllegalArgumentException("storage.key-file: cannot read " + settings.keyFile);
      }
      byte[] passphrase = password == null ? null : password.getBytes(UTF_8);
      sftp.setIdentityProvider(options, new IdentityInfo(settings.keyFile.toFile(), passphrase));
    }
    if (settings.knownHosts != null) {
      if (!Files.isReadable(settings.knownHosts)) {
        throw new IllegalArgumentException(
            "storage.known-hosts: cannot read " + settings.knownHosts);
      }
      sftp.setKnownHosts(options, settings.knownHosts.toFile());
    }
    try {
      sftp.setStrictHostKeyChecking(options, "yes");
    } catch (FileSystemException e) {
      throw new IllegalStateException(e);
    }
    return options;
  }

  private static SftpConnection connect(
      ServerUrl url, String user, @Nullable String password, FileSystemOptions options)
      throws IOException {
    Session session;
    try {
      char[] secret = password == null ? null : password.toCharArray();
      session =
          SftpClientFactory.createConnection(
              url.host(), url.portOr(22), user.toCharArray(), secret, options);
    } catch (FileSystemException e) {
      throw notConnected(url, e);
    }
    try {
      return new SftpConnection(session);
    } catch (JSchException e) {
      session.disconnect();
      throw Fault.outage(
          "it offers this account no SFTP (%s). Enable it.".formatted(Causes.describe(e)), e);
    }
  }

  private static IOException notConnected(ServerUrl url, FileSystemException failure) {
    String cause = Causes.describe(failure);
    if (Causes.find(failure, JSchChangedHostKeyException.class).isPresent()) {
      return Fault.outage(
          "its host key has changed. Ask its operator why before you update storage.known-hosts.",
          failure);
    } else if (Causes.find(failure, JSchHostKeyException.class).isPresent()) {
      return Fault.outage(
          ("its host key is not known. Check the output of 'ssh-keyscan -p %d %s' with its"
                  + " operator, and put it in the file that storage.known-hosts names.")
              .formatted(url.portOr(22), url.host()),
          failure);
    } else if (Causes.find(failure, JSchAlgoNegoFailException.class).isPresent()) {
      return Fault.outage(
          "it offers only outdated algorithms (%s). Update it.".formatted(cause), failure);
    } else if (cause.contains("Auth fail") || cause.contains("Auth cancel")) {
      return Fault.badLogin(cause, failure);
    } else if (cause.contains("USERAUTH") || failure.getCode().contains("private-key")) {
      return Fault.outage(
          "the private key cannot be used. Check storage.key-file and, in storage.password, its"
              + " passphrase.",
          failure);
    }
    return failure;
  }

  @Override
  public void upload(String path, byte[] bytes) throws IOException {
    try {
      sftp.put(new ByteArrayInputStream(bytes), path);
    } catch (SftpException e) {
      replaceChannel();
      throw explained(e);
    }
  }

  @Override
  public Optional<byte[]> download(String path) throws IOException {
    return ifPresent(
        () -> {
          var bytes = new ByteArrayOutputStream();
          sftp.get(path, bytes);
          return bytes.toByteArray();
        });
  }

  @Override
  public OptionalLong size(String path) throws IOException {
    return ifPresent(() -> sftp.stat(path)).stream().mapToLong(SftpATTRS::getSize).findAny();
  }

  @Override
  public boolean isFolder(String path) throws IOException {
    return ifPresent(() -> sftp.stat(path)).filter(SftpATTRS::isDir).isPresent();
  }

  @Override
  public void makeFolder(String path) throws IOException {
    run(() -> sftp.mkdir(path));
  }

  @Override
  public void rename(String from, String to) throws IOException {
    run(() -> sftp.rename(from, to));
  }

  @Override
  public void delete(String path) throws IOException {
    try {
      sftp.rm(path);
    } catch (SftpException e) {
      if (e.id != ChannelSftp.SSH_FX_NO_SUCH_FILE) {
        throw explained(e);
      }
    }
  }

  @Override
  public List<String> namesIn(String folder) throws IOException {
    return ifPresent(() -> sftp.ls(folder).stream().map(ChannelSftp.LsEntry::getFilename).toList())
        .orElse(List.of());
  }

  @Override
  public void close() {
    session.disconnect();
  }

  /** After a refused write JSch leaves replies unread, and would take them for later ones. */
  private void replaceChannel() {
    sftp.disconnect();
    try {
      sftp = newChannel(session);
    } catch (JSchException e) {
      close();
    }
  }

  private static ChannelSftp newChannel(Session session) throws JSchException {
    var channel = (ChannelSftp) session.openChannel("sftp");
    channel.connect(session.getTimeout());
    return channel;
  }

  private static void run(Command command) throws IOException {
    try {
      command.run();
    } catch (SftpException e) {
      throw explained(e);
    }
  }

  private static <T> Optional<T> ifPresent(Query<T> query) throws IOException {
    try {
      return Optional.of(query.run());
    } catch (SftpException e) {
      if (e.id == ChannelSftp.SSH_FX_NO_SUCH_FILE) {
        return Optional.empty();
      }
      throw explained(e);
    }
  }

  private static IOException explained(SftpException failure) {
    return failure.id == ChannelSftp.SSH_FX_PERMISSION_DENIED
        ? Fault.denied(Causes.describe(failure), failure)
        : new IOException(failure);
  }
}
