package dev.pdfprinter.delivery.storage;

import static org.awaitility.Awaitility.await;

import dev.pdfprinter.testservers.FaultProxy;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.gaul.s3proxy.AuthenticationType;
import org.gaul.s3proxy.S3Proxy;
import org.jclouds.ContextBuilder;
import org.jclouds.blobstore.BlobStoreContext;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;

/** Against an S3 server by others that runs in this JVM, and checks signatures. */
class S3ProxyTest extends ServerContract {
  private static BlobStoreContext blobs;
  private static S3Proxy server;

  private final String bucket = "test-" + UUID.randomUUID();

  @BeforeAll
  static void startServer() throws Exception {
    blobs = ContextBuilder.newBuilder("transient").build(BlobStoreContext.class);
    server =
        S3Proxy.builder()
            .blobStore(blobs.getBlobStore())
            .endpoint(URI.create("http://127.0.0.1:0"))
            .awsAuthentication(AuthenticationType.AWS_V4, "printer", "s3-secret")
            .build();
    server.start();
    await().atMost(Duration.ofMinutes(1)).until(() -> server.getState().equals("STARTED"));
  }

  @AfterAll
  static void stopServer() throws Exception {
    server.stop();
    blobs.close();
  }

  @Override
  void prepare() {
    blobs.getBlobStore().createContainerInLocation(null, bucket);
    proxy = FaultProxy.to(server.getPort());
  }

  @Override
  StorageSettings settings() {
    return new StorageSettings("s3://" + bucket + "/in/pdf/")
        .endpoint("http://127.0.0.1:" + proxy.port())
        .region("eu-central-1")
        .login("printer", "s3-secret");
  }
}
