package dev.pdfprinter.delivery.storage;

import static dev.pdfprinter.testservers.S3Server.ACCESS_KEY;
import static dev.pdfprinter.testservers.S3Server.SECRET_KEY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.Certificate;
import dev.pdfprinter.testservers.FaultProxy;
import dev.pdfprinter.testservers.S3Server;
import dev.pdfprinter.testservers.S3Server.Refusal;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against the server that fails on request. */
class S3Test extends ServerContract {
  @AutoClose private final S3Server server = S3Server.started();

  @Override
  void prepare() {
    proxy = FaultProxy.to(server.port());
  }

  @Override
  StorageSettings settings() {
    return at("http://127.0.0.1:" + proxy.port());
  }

  @ParameterizedTest
  @CsvSource({
    "403, AccessDenied, PERMANENT",
    "400, EntityTooLarge, PERMANENT",
    "500, InternalError, PASSING",
    "409, ConditionalRequestConflict, PASSING",
    "503, SlowDown, OUTAGE",
    "429, TooManyRequests, OUTAGE",
    "507, XMinioStorageFull, OUTAGE",
    "404, NoSuchBucket, OUTAGE",
    "403, RequestTimeTooSkewed, OUTAGE"
  })
  void aRefusalIsTheDocumentsOnlyWhileOthersGetThrough(int status, String code, Kind kind) {
    var refusal = new Refusal(status, code);
    server.refuse(r -> r.method().equals("PUT") && r.key().endsWith(PATH) ? refusal : null);
    assertFails(kind, () -> store.put(PATH, PDF)).hasMessageContaining(code);

    server.refuse(request -> refusal);
    assertFails(Kind.OUTAGE, () -> store.put(PATH, PDF)).hasMessageContaining(code);
  }

  @Test
  void aLostReplyIsSettledByReadingBack() throws Exception {
    var dropped = proxy.dropReplyTo("PUT /");
    store.put(PATH, PDF);

    assertThat(dropped.getCount()).isZero();
    assertThat(server.objects()).containsOnlyKeys("in/" + PATH);
  }

  @Test
  void anUploadIsOneRequestOnceTheServerIsKnownToGuardIt() throws Exception {
    store.put("first.pdf", PDF);
    var requests = new CopyOnWriteArrayList<S3Server.Request>();
    server.refuse(request -> requests.add(request) ? null : new Refusal(500, "Unreachable"));
    store.put(PATH, PDF);

    assertThat(requests).containsExactly(new S3Server.Request("PUT", "in/" + PATH, true));
  }

  @Test
  void neverOverwritesOnAServerThatIgnoresTheCondition() throws Exception {
    server.ignoreConditions();
    neverOverwritesOtherBytes();
  }

  @Test
  void neverOverwritesOnAServerThatRefusesTheCondition() throws Exception {
    server.refuse(request -> request.conditional() ? new Refusal(501, "NotImplemented") : null);
    neverOverwritesOtherBytes();
  }

  @Test
  void anAccountThatMayNotDeleteStillPassesTheProbe() throws Exception {
    server.refuse(r -> r.method().equals("DELETE") ? new Refusal(403, "AccessDenied") : null);
    store.put(PATH, PDF);
    store.probe();

    assertFails(Kind.PERMANENT, () -> store.delete(PATH));
  }

  @Test
  void checksTheAuthorityAndTheHostName() throws Exception {
    Certificate certificate = Certificate.localhost();
    try (var secure = S3Server.started(certificate)) {
      String endpoint = secure.endpoint().toString();
      var wrongName = at(endpoint.replace("localhost", "127.0.0.1")).caFile(certificate.caFile());
      assertFails(Kind.OUTAGE, open(at(endpoint))::probe).hasMessageContaining("storage.ca-file");
      assertFails(Kind.OUTAGE, open(wrongName)::probe).hasMessageContaining("not trusted");

      open(at(endpoint).caFile(certificate.caFile())).put(PATH, PDF);
      assertThat(secure.objects()).containsOnlyKeys("in/" + PATH);
    }
  }

  private static StorageSettings at(String endpoint) {
    return new StorageSettings("s3://documents/in")
        .endpoint(endpoint)
        .login(ACCESS_KEY, SECRET_KEY);
  }
}
