package dev.pdfprinter.testservers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One S3 bucket in this JVM's memory: quick, always to be had, and able to fail on request. It
 * checks the access key but not the signature; {@link MinioServer} is the real thing.
 */
public final class S3Server implements Server {
  /** The one bucket. */
  public static final String BUCKET = "documents";

  /** The access key. */
  public static final String ACCESS_KEY = "printer";

  /** A secret key to go with it. */
  public static final String SECRET_KEY = "s3-secret";

  /** A request for an object. */
  public record Request(String method, String key, boolean conditional) {}

  /** An error reply, such as 503 SlowDown. */
  public record Refusal(int status, String code) {}

  static {
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final int port = Loopback.freePort();
  private final @Nullable Certificate certificate;
  private final Map<String, byte[]> objects = new ConcurrentHashMap<>();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private volatile Function<Request, @Nullable Refusal> script = request -> null;
  private volatile boolean honoursConditions = true;
  private @Nullable HttpServer http;

  private S3Server(@Nullable Certificate certificate) {
    this.certificate = certificate;
    start();
  }

  /** Starts a server that speaks plain HTTP. */
  public static S3Server started() {
    return new S3Server(null);
  }

  /** Starts a server that speaks HTTPS. */
  public static S3Server started(Certificate certificate) {
    return new S3Server(certificate);
  }

  /** The address of the S3 API. */
  public URI endpoint() {
    return URI.create((certificate == null ? "http://127.0.0.1:" : "https://localhost:") + port);
  }

  /** The objects by key, live: a test may change or remove one. */
  public Map<String, byte[]> objects() {
    return objects;
  }

  /** A sorted copy of the objects, without those in hidden folders. */
  public Map<String, byte[]> documents() {
    var documents = new TreeMap<>(objects);
    documents.keySet().removeIf(key -> key.startsWith(".") || key.contains("/."));
    return documents;
  }

  /** Asks the function about each request from now on. Null lets the request through. */
  public void refuse(Function<Request, @Nullable Refusal> script) {
    this.script = script;
  }

  /** Overwrites in spite of If-None-Match, as older S3-like servers do. */
  public void ignoreConditions() {
    honoursConditions = false;
  }

  @Override
  public int port() {
    return port;
  }

  @Override
  public synchronized void start() {
    if (http != null) {
      return;
    }
    try {
      HttpServer server = certificate == null ? HttpServer.create() : HttpsServer.create();
      if (server instanceof HttpsServer secure && certificate != null) {
        secure.setHttpsConfigurator(new HttpsConfigurator(certificate.serverContext()));
      }
      server.bind(Loopback.address(port), 200);
      server.createContext("/", this::answer);
      server.setExecutor(threads);
      server.start();
      http = server;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public synchronized void stop() {
    if (http != null) {
      http.stop(0);
      http = null;
    }
  }

  @Override
  public void crash() {
    stop();
  }

  @Override
  public void close() {
    stop();
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      byte[] body = exchange.getRequestBody().readAllBytes();
      String[] path = exchange.getRequestURI().getPath().split("/", 3);
      var headers = exchange.getRequestHeaders();
      if (!String.valueOf(headers.getFirst("Authorization")).contains("=" + ACCESS_KEY + "/")) {
        refuse(exchange, new Refusal(403, "InvalidAccessKeyId"));
      } else if (!path[1].equals(BUCKET)) {
        refuse(exchange, new Refusal(404, "NoSuchBucket"));
      } else if (path.length < 3 || path[2].isEmpty()) {
        sendXml(exchange, 200, "<LocationConstraint>us-east-1</LocationConstraint>");
      } else {
        boolean conditional = headers.containsKey("If-None-Match");
        serve(exchange, new Request(exchange.getRequestMethod(), path[2], conditional), body);
      }
    }
  }

  private void serve(HttpExchange exchange, Request request, byte[] body) throws IOException {
    Refusal refusal = script.apply(request);
    if (refusal != null) {
      refuse(exchange, refusal);
    } else if (request.method().equals("PUT")) {
      if (!request.conditional() || !honoursConditions) {
        objects.put(request.key(), body);
      } else if (objects.putIfAbsent(request.key(), body) != null) {
        refuse(exchange, new Refusal(412, "PreconditionFailed"));
        return;
      }
      exchange.getResponseHeaders().set("ETag", "\"" + body.length + "\"");
      exchange.sendResponseHeaders(200, -1);
    } else if (request.method().equals("DELETE")) {
      objects.remove(request.key());
      exchange.sendResponseHeaders(204, -1);
    } else {
      byte[] object = objects.get(request.key());
      if (object == null) {
        refuse(exchange, new Refusal(404, "NoSuchKey"));
      } else {
        send(exchange, 200, object);
      }
    }
  }

  private static void refuse(HttpExchange exchange, Refusal refusal) throws IOException {
    String xml = "<Error><Code>%s</Code><Message>Refused</Message></Error>";
    sendXml(exchange, refusal.status(), xml.formatted(refusal.code()));
  }

  private static void sendXml(HttpExchange exchange, int status, String xml) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "application/xml");
    send(exchange, status, xml.getBytes(UTF_8));
  }

  private static void send(HttpExchange exchange, int status, byte[] body) throws IOException {
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
  }
}
