package dev.pdfprinter.delivery.storage;

import static dev.pdfprinter.delivery.storage.DocumentStore.sha256;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.jcraft.jsch.JSch;
import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.Loopback;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.config.keys.AuthorizedKeysAuthenticator;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SftpTest extends ServerContract {
  @TempDir Path disk;
  @TempDir Path home;
  private final AtomicInteger logins = new AtomicInteger();
  private volatile int freeBytes = Integer.MAX_VALUE;
  private SshServer server;

  @Override
  void prepare() throws Exception {
    KeyPair hostKey = newKey();
    var sftp = new SftpSubsystemFactory();
    sftp.addSftpEventListener(new Faults());
    server = SshServer.setUpDefaultServer();
    server.setHost(Loopback.HOST);
    server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    server.setPasswordAuthenticator(
        (user, password, session) -> password.equals("sftp-secret") && logins.addAndGet(1) > 0);
    server.setPublickeyAuthenticator(new AuthorizedKeysAuthenticator(home.resolve("authorized")));
    server.setFileSystemFactory(new VirtualFileSystemFactory(disk));
    server.setSubsystemFactories(List.of(sftp));
    server.start();
    proxy = FaultProxy.to(server.getPort());
    trust(hostKey);
  }

  @AfterEach
  void stopServer() throws IOException {
    server.stop(true);
  }

  @Override
  StorageSettings settings() {
    return new StorageSettings("sftp://printer:sftp-secret@127.0.0.1:" + proxy.port() + "/in/pdf/")
        .knownHosts(home.resolve("known_hosts"));
  }

  @Test
  void aMountThatIsLostDuringANoteIsNotWrittenInto() throws Exception {
    Drafts.assertThatAMountLostDuringANoteIsNotWrittenInto(store, disk.resolve("in/pdf"));
  }

  @Test
  void aServerThatHasLostItsMountIsNotWrittenInto() throws Exception {
    Drafts.assertThatAnEmptiedFolderIsNotWrittenInto(store, disk.resolve("in/pdf"));
  }

  @Test
  void clearsAwayWhatACrashLeftOverOneConnection() throws Exception {
    Drafts.assertThatOnlyAbandonedOnesAreSwept(store, disk.resolve("in/pdf"));

    assertThat(logins).hasValue(1);
  }

  @Test
  void refusesAnUnknownOrChangedHostKeyBeforeThePasswordIsSent() throws Exception {
    Files.writeString(home.resolve("known_hosts"), "");
    assertFails(Kind.OUTAGE, store::probe).hasMessageContaining("ssh-keyscan -p " + proxy.port());
    trust(newKey());
    assertFails(Kind.OUTAGE, store::probe).hasMessageContaining("host key has changed");

    assertThat(logins).hasValue(0);
  }

  @Test
  void logsInWithAnEncryptedKey() throws Exception {
    var key = com.jcraft.jsch.KeyPair.genKeyPair(new JSch(), com.jcraft.jsch.KeyPair.ECDSA, 256);
    Path file = home.resolve("key");
    key.writePrivateKey(file.toString(), "key-secret".getBytes(UTF_8));
    key.writePublicKey(home.resolve("authorized").toString(), "test");

    open(settings().keyFile(file).login("printer", "key-secret")).put(PATH, PDF);
    assertThat(logins).hasValue(0);
    assertFails(Kind.OUTAGE, open(settings().keyFile(file).login("printer", "wrong"))::probe)
        .hasMessageContaining("passphrase");
  }

  @Test
  void aDiskTooFullForTheDocumentIsAnOutageAndKeepsNoPart() throws Exception {
    freeBytes = 5_000;
    byte[] manyPackets = bytes(3, 500_000);
    assertFails(Kind.OUTAGE, () -> store.put(PATH, manyPackets)).hasMessageContaining("full");
    assertFails(Kind.OUTAGE, store::probe);
    assertThat(Drafts.filesIn(disk)).isEmpty();

    freeBytes = Integer.MAX_VALUE;
    store.put(PATH, PDF);
    assertThat(store.get(PATH, sha256(PDF))).isEqualTo(PDF);
  }

  @Test
  void oneForbiddenFolderFailsOnlyItsDocuments() throws Exception {
    assertFails(Kind.PERMANENT, () -> store.put("locked/a.pdf", PDF))
        .hasMessageContaining("denied");

    assertThat(Drafts.filesIn(disk)).isEmpty();
  }

  private void trust(KeyPair key) throws IOException {
    String line = "[127.0.0.1]:" + proxy.port() + " " + PublicKeyEntry.toString(key.getPublic());
    Files.writeString(home.resolve("known_hosts"), line + "\n");
  }

  private static KeyPair newKey() throws Exception {
    var keys = KeyPairGenerator.getInstance("EC");
    keys.initialize(256);
    return keys.generateKeyPair();
  }

  private final class Faults implements SftpEventListener {
    @Override
    public void writing(
        ServerSession session,
        String name,
        FileHandle file,
        long offset,
        byte[] data,
        int from,
        int length)
        throws IOException {
      if (offset + length > freeBytes) {
        throw new IOException("Failure");
      }
    }

    @Override
    public void moving(ServerSession session, Path from, Path to, Collection<CopyOption> options)
        throws IOException {
      if (to.toString().contains("locked")) {
        throw new AccessDeniedException(to.toString());
      }
    }
  }
}
