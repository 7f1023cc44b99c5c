package dev.pdfprinter.delivery.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.Certificate;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.SslConfigurationFactory;
import org.junit.jupiter.api.Test;

class FtpsTest extends FtpTest {
  private final Certificate certificate = Certificate.localhost();

  @Override
  void secure(ListenerFactory listener) {
    var tls = new SslConfigurationFactory();
    tls.setKeystoreFile(certificate.keyStore().toFile());
    tls.setKeystorePassword(Certificate.PASSWORD);
    listener.setSslConfiguration(tls.createSslConfiguration());
  }

  @Override
  StorageSettings settings() {
    return at("ftps://localhost").caFile(certificate.caFile());
  }

  @Test
  void checksTheAuthorityAndTheHostNameBeforeThePasswordIsSent() {
    assertFails(Kind.OUTAGE, open(at("ftps://localhost"))::probe)
        .hasMessageContaining("storage.ca-file");
    assertFails(Kind.OUTAGE, open(at("ftps://127.0.0.1").caFile(certificate.caFile()))::probe)
        .hasMessageContaining("certificate is not trusted");

    assertThat(commands).doesNotContain("PASS");
  }
}
