package dev.pdfprinter.testservers;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A MinIO server of our own. Asking for one when MinIO is not installed skips the test. */
public final class MinioServer implements Server {
  /** The administrator's access key. */
  public static final String ACCESS_KEY = "printer";

  /** The administrator's secret key. */
  public static final String SECRET_KEY = "minio-secret";

  private static @Nullable MinioServer shared;

  private final Path program = Programs.require("MinIO", "minio", found -> true);
  private final int port = Loopback.freePort();
  private final ServerProcess process = new ServerProcess("KILL");

  private MinioServer() {
    start();
    Availability.tested("MinIO");
  }

  /** The JVM's one server, started on first use. Leave it running. */
  public static synchronized MinioServer shared() {
    if (shared == null) {
      shared = new MinioServer();
    }
    return shared;
  }

  /** Starts a server which the caller may stop and crash, and closes. */
  public static MinioServer startPrivate() {
    return new MinioServer();
  }

  /** The address of the S3 API. */
  public URI endpoint() {
    return URI.create("http://" + Loopback.HOST + ":" + port);
  }

  /** Creates an empty bucket and returns its name. */
  public String newBucket() {
    String name = "test-" + UUID.randomUUID();
    try {
      // On a single drive, every top-level folder is a bucket.
      Files.createDirectory(process.folder().resolve("data").resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return name;
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public void start() {
    var command =
        List.of(
            "env",
            "MINIO_ROOT_USER=" + ACCESS_KEY,
            "MINIO_ROOT_PASSWORD=" + SECRET_KEY,
            "MINIO_BROWSER=off",
            "MINIO_UPDATE=off",
            "MINIO_CI_CD=on", // Accepts the root disk, and reserves little memory.
            program.toString(),
            "server",
            "--quiet",
            "--certs-dir=certs",
            "--address=" + Loopback.HOST + ":" + port,
            process.folder().resolve("data").toString());
    process.start(command, this::isReady);
  }

  @Override
  public void stop() {
    process.end("TERM");
  }

  @Override
  public void crash() {
    process.crash();
  }

  @Override
  public void close() {
    process.close();
  }

  private boolean isReady() throws IOException {
    var health = endpoint().resolve("/minio/health/cluster").toURL();
    var request = (HttpURLConnection) health.openConnection();
    try {
      return request.getResponseCode() == HttpURLConnection.HTTP_OK;
    } finally {
      request.disconnect();
    }
  }
}
