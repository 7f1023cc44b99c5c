package dev.pdfprinter.it.faults;

import com.fasterxml.jackson.databind.JsonNode;
import dev.pdfprinter.it.harness.Result;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Re-runs every error, those in doubt included: mostly by plain SQL, at times by command. Makes
 * print runs, and does what the manual says after a restore.
 */
final class Operator implements AutoCloseable {
  static final String RERUN = "UPDATE job_queue SET status = 'NEW' WHERE status = 'ERROR'";

  private static final int ROUNDS_PER_COMMAND = 15;
  private static final Duration PAUSE = Duration.ofSeconds(2);

  private final World world;
  private final PrintShop printShop;
  private final Client client;
  private int rounds;
  private int mailsBeforeNextRound;
  private int rerunBySql;
  private int commands;
  private int restores;

  Operator(World world, PrintShop printShop) {
    this.world = world;
    this.printShop = printShop;
    this.client = new Client(world.table, this::work);
  }

  /** A fault may make a command fail, which is its right. */
  private synchronized Duration work(Connection connection) throws SQLException {
    if (world.mail.count() < mailsBeforeNextRound) {
      return PAUSE;
    }
    int turn = ++rounds % ROUNDS_PER_COMMAND;
    if (turn == 3) {
      commands += run("jobs", "retry", "--status", "ERROR", "--yes").status() == 0 ? 1 : 0;
    } else if (turn == 8) {
      print();
    }
    try (Statement statement = connection.createStatement()) {
      int jobs = statement.executeUpdate(RERUN);
      rerunBySql += jobs;
      // Errors pile up, and must not crowd out the new jobs.
      mailsBeforeNextRound = world.mail.count() + 1 + 10 * jobs;
      return PAUSE;
    }
  }

  /** Meanwhile, the operator does nothing but what the action asks for. */
  synchronized void pauseFor(Runnable action) {
    action.run();
  }

  synchronized void print() {
    printShop.print();
  }

  /** Follows docs/backups.md. Returns the keys of the jobs that the queue says it has forgotten. */
  synchronized Set<String> goOnAfterRestore() {
    Result listing = run("db", "restored", "--json");
    if (listing.err().contains("No mail is held")) {
      return Set.of(); // If it should be, the checker finds the second copies.
    }
    Set<String> forgotten = new HashSet<>();
    List<Object> mailedAfterAll = new ArrayList<>();
    for (JsonNode job : listing.succeeded().json()) {
      String key = job.path("reference").asText();
      forgotten.add(key);
      if (job.path("mailed").asText().equals("PERHAPS")
          && List.of("NEW", "ERROR").contains(job.path("status").asText())
          && world.hasMailed(key)) {
        mailedAfterAll.add(job.get("id").asText());
      }
    }
    run("db", "restored", "--cancel", "--yes").succeeded();
    if (!mailedAfterAll.isEmpty()) {
      mailedAfterAll.addAll(0, List.of("jobs", "cancel", "--yes"));
      run(mailedAfterAll.toArray()).succeeded();
    }
    run("resume", "--mail").succeeded();
    restores++;
    return forgotten;
  }

  private Result run(Object... words) {
    return world.sandbox.run(words);
  }

  synchronized String summary() {
    return "%d jobs re-run by UPDATE, %d runs of jobs retry, %d holds after a restore"
        .formatted(rerunBySql, commands, restores);
  }

  @Override
  public void close() {
    client.close();
  }
}
