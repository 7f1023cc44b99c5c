package dev.pdfprinter.it.faults;

import dev.pdfprinter.it.harness.Sandbox;
import dev.pdfprinter.testservers.S3Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** The archive, reached behind the workers' backs. A document is named by its URL. */
sealed interface Store extends AutoCloseable {
  List<String> documents();

  byte[] read(String url) throws IOException;

  void replace(String url, byte[] bytes) throws IOException;

  /** What was written where the archive was not. */
  List<String> strays();

  @Override
  void close();

  /** A bucket on the tests' own S3 server. */
  record Bucket(S3Server server) implements Store {
    private static final String URL = "s3://" + S3Server.BUCKET;

    static Bucket usedBy(Sandbox sandbox) {
      S3Server server = S3Server.started();
      sandbox
          .set("storage.url", URL)
          .set("storage.endpoint", server.endpoint())
          .set("storage.user", S3Server.ACCESS_KEY)
          .set("storage.password", S3Server.SECRET_KEY);
      return new Bucket(server);
    }

    @Override
    public List<String> documents() {
      return server.documents().keySet().stream().map(path -> URL + "/" + path).toList();
    }

    @Override
    public byte[] read(String url) {
      return server.objects().get(url.substring(URL.length() + 1));
    }

    @Override
    public void replace(String url, byte[] bytes) {
      server.objects().put(url.substring(URL.length() + 1), bytes);
    }

    @Override
    public List<String> strays() {
      return List.of();
    }

    @Override
    public void close() {
      server.close();
    }
  }

  /** A folder that acts as a mounted share: a link that leads to it, or to an empty folder. */
  record Share(Sandbox sandbox) implements Store {
    private static final String LINK = "archive";
    private static final String SHARE = "share";
    private static final String MOUNT_POINT = "mount-point";

    static Share usedBy(Sandbox sandbox) throws IOException {
      var share = new Share(sandbox);
      Files.createDirectory(share.folder(SHARE));
      Files.createDirectory(share.folder(MOUNT_POINT));
      share.mount();
      sandbox.set("storage.url", share.url());
      return share;
    }

    void mount() throws IOException {
      leadTo(SHARE);
    }

    void unmount() throws IOException {
      leadTo(MOUNT_POINT);
    }

    private void leadTo(String name) throws IOException {
      Path link = Files.createSymbolicLink(folder("next-link"), folder(name));
      Files.move(link, folder(LINK), StandardCopyOption.ATOMIC_MOVE);
    }

    private Path folder(String name) {
      return sandbox.folder().resolve(name);
    }

    private String url() {
      return sandbox.folder().toUri() + LINK;
    }

    private Path file(String url) {
      return folder(SHARE).resolve(url.substring(url().length() + 1));
    }

    @Override
    public List<String> documents() {
      String url = url();
      return sandbox.files(SHARE).stream()
          .map(file -> url + "/" + folder(SHARE).relativize(file))
          .toList();
    }

    @Override
    public byte[] read(String url) throws IOException {
      return Files.readAllBytes(file(url));
    }

    @Override
    public void replace(String url, byte[] bytes) throws IOException {
      Path draft = Files.write(folder("replacement"), bytes);
      Files.move(draft, file(url), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public List<String> strays() {
      try (Stream<Path> all = Files.walk(folder(MOUNT_POINT))) {
        return all.filter(Files::isRegularFile).map(Path::toString).toList();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void close() {
      // The sandbox deletes the folders.
    }
  }
}
