package dev.pdfprinter.bench.pipeline;

import dev.pdfprinter.bench.measure.Processes;
import dev.pdfprinter.bench.measure.Run;
import dev.pdfprinter.bench.peer.Assembled;
import dev.pdfprinter.bench.peer.HandMade;
import dev.pdfprinter.bench.program.Installation;
import dev.pdfprinter.bench.queue.JobQueue;
import dev.pdfprinter.bench.render.RealInvoices;
import dev.pdfprinter.bench.report.Profiler;
import dev.pdfprinter.testservers.DatabaseLogin;
import dev.pdfprinter.testservers.DatabaseServer;
import dev.pdfprinter.testservers.Engine;
import dev.pdfprinter.testservers.signing.TestAuthority;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Sets up PDF Printer and its peers with the same servers, invoices and signing key. */
final class Pipelines implements AutoCloseable {
  static final String THREADS = "8";
  static final String BUILT_IN = "ubl";

  /** A type that draws the hand-made page, which has far less on it than the built-in invoice. */
  static final String PLAIN_PAGE = "plain-page";

  /**
   * The peers are fastest with Java's own inlining, which takes about a minute of compiling. With
   * more compiler threads, they get that done during their warm-up.
   */
  static final List<String> PEER_OPTIONS =
      List.of(
          "-XX:+UseParallelGC",
          "-Xms1g",
          "-Xmx1g",
          "-XX:CICompilerCount=6",
          "-XX:-UseDynamicNumberOfCompilerThreads");

  private final Run run;
  private final RealInvoices invoices = RealInvoices.of("ubl");
  private final MailSink sink = new MailSink();
  private final Path keystore;
  private final DatabaseServer server;

  Pipelines(Run run) throws IOException {
    this.run = run;
    this.keystore = TestAuthority.keystore(run.scratch().resolve("company.p12"));
    this.server = Engine.POSTGRESQL.startPrivate();
  }

  RealInvoices invoices() {
    return invoices;
  }

  /** The packaged program, with the types that the benchmarks use. */
  Installation install() throws IOException {
    Path folder = Files.createTempDirectory(run.scratch(), "ours");
    Path plain = Files.createDirectories(folder.resolve("types/" + PLAIN_PAGE));
    Files.writeString(plain.resolve("type.yaml"), "extends: ubl\nstylesheet: page.xsl\n");
    try (InputStream page = Pipelines.class.getResourceAsStream("ubl-to-layout.xsl")) {
      Files.copy(Objects.requireNonNull(page), plain.resolve("page.xsl"));
    }
    Files.writeString(
        Files.createDirectories(folder.resolve("types/" + Assembled.SIGNED)).resolve("type.yaml"),
        "extends: ubl\nsettings: {sign: true, password: '{IssueDate}'}\n");
    return new Installation(folder).signingWith(keystore, TestAuthority.PASSWORD);
  }

  RunningPipeline ours(Installation program, String... command) throws Exception {
    var queue = JobQueue.migrated(server);
    program.using(queue.login(), sink.url());
    return new RunningPipeline(queue, () -> program.start(command), sink, invoices.documents());
  }

  RunningPipeline assembled(List<String> javaOptions) throws Exception {
    return peer(Assembled.class, Assembled.TABLES, javaOptions);
  }

  RunningPipeline handMade() throws Exception {
    return peer(HandMade.class, HandMade.TABLE, PEER_OPTIONS);
  }

  @Override
  public void close() {
    server.close();
  }

  private RunningPipeline peer(Class<?> main, String tables, List<String> javaOptions)
      throws Exception {
    var queue = JobQueue.of(server, tables);
    DatabaseLogin login = queue.login();
    Path folder = Files.createTempDirectory(run.scratch(), "peer");
    var command = new ArrayList<>(List.of(Run.java(), "-Djava.awt.headless=true"));
    command.addAll(javaOptions);
    command.addAll(Profiler.javaOptions(run.profile()));
    command.addAll(List.of(main.getName(), folder.toString(), "" + sink.port(), THREADS));
    command.addAll(List.of(login.url(), login.user(), login.password()));
    command.addAll(List.of(keystore.toString(), TestAuthority.PASSWORD));
    var builder = new ProcessBuilder(command).inheritIO();
    return new RunningPipeline(queue, () -> Processes.start(builder), sink, invoices.documents());
  }
}
