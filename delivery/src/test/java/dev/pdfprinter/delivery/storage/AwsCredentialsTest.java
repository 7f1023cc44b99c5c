package dev.pdfprinter.delivery.storage;

import static dev.pdfprinter.delivery.storage.StoreContract.PDF;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.Loopback;
import dev.pdfprinter.testservers.S3Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** AWS's variables are given as system properties. Every source is a stand-in on loopback. */
class AwsCredentialsTest {
  private static final String ROLE =
      """
      {"Code": "Success", "AccessKeyId": "printer", "SecretAccessKey": "s3-secret",
       "Token": "session", "Expiration": "2999-01-01T00:00:00Z"}
      """;

  @AutoClose private final S3Server s3 = S3Server.started();
  private final Properties before = (Properties) System.getProperties().clone();
  @TempDir Path home;
  private HttpServer metadata;
  private String metadataUrl;

  @BeforeEach
  void hideThisMachinesOwnCredentials() throws IOException {
    metadata = HttpServer.create(Loopback.address(0), 0);
    metadata.createContext("/", AwsCredentialsTest::answer);
    metadata.start();
    metadataUrl = "http://127.0.0.1:" + metadata.getAddress().getPort();
    Assumptions.assumeTrue(
        System.getenv().keySet().stream().noneMatch(name -> name.matches("AWS_(WEB|CONTAINER).*")),
        "This machine has an AWS role, which a test must not use.");
    System.setProperty("AWS_ACCESS_KEY_ID", "");
    System.setProperty("AWS_SHARED_CREDENTIALS_FILE", home.resolve("credentials").toString());
    System.setProperty("AWS_EC2_METADATA_SERVICE_ENDPOINT", metadataUrl);
    System.setProperty("AWS_EC2_METADATA_DISABLED", "true");
  }

  @AfterEach
  void restore() {
    System.setProperties(before);
    metadata.stop(0);
  }

  @Test
  void fromTheEnvironment() throws Exception {
    System.setProperty("AWS_ACCESS_KEY_ID", "printer");
    System.setProperty("AWS_SECRET_ACCESS_KEY", "s3-secret");
    assertStores();
  }

  @Test
  void fromAProfile() throws Exception {
    Files.writeString(
        home.resolve("credentials"),
        "[archive]\r\naws_access_key_id = printer\r\naws_secret_access_key = s3-secret\r\n");
    System.setProperty("AWS_PROFILE", "archive");
    assertStores();
  }

  @Test
  void fromAContainersRole() throws Exception {
    System.setProperty("AWS_CONTAINER_CREDENTIALS_FULL_URI", metadataUrl + "/role");
    assertStores();
  }

  @Test
  void fromAnInstancesRole() throws Exception {
    System.setProperty("AWS_EC2_METADATA_DISABLED", "false");
    assertStores();
  }

  @Test
  void havingNoneIsAnOutageThatSaysWhereToPutThem() {
    StoreContract.assertFails(Kind.OUTAGE, this::assertStores)
        .hasMessageContaining("no credentials were found");
  }

  private void assertStores() throws StorageException {
    var settings = new StorageSettings("s3://documents").endpoint(s3.endpoint().toString());
    try (var store = DocumentStore.open(settings)) {
      store.put("a.pdf", PDF);
    }
    assertThat(s3.objects()).containsOnlyKeys("a.pdf");
  }

  private static void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String body = exchange.getRequestURI().getPath().endsWith("/role") ? ROLE : "role";
      exchange.sendResponseHeaders(200, body.length());
      exchange.getResponseBody().write(body.getBytes(UTF_8));
    }
  }
}
