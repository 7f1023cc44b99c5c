package dev.pdfprinter.it.faults;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.pdfprinter.app.terminal.Json;
import dev.pdfprinter.testservers.Engine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A file with a line of JSON for each round. Several processes may add to it. */
record CampaignResults(Path file) {
  private static final Map<Engine, String> NAMES =
      Map.of(
          Engine.SQLITE, "SQLite",
          Engine.POSTGRESQL, "PostgreSQL",
          Engine.MARIADB, "MariaDB",
          Engine.MYSQL, "MySQL");
  private static final String HEADING =
      """
      | Database | Rounds | Jobs | Faults | Mailed | Printed | Webhooks | In doubt | Of those, had arrived | Violations |
      | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |
      """;
  private static final List<String> COLUMNS =
      List.of("rounds jobs faults mailed printed webhooks in_doubt arrived violations".split(" "));

  void append(Setup setup, long seed, String commit, Map<String, Long> figures) throws IOException {
    ObjectNode round = Json.MAPPER.createObjectNode();
    round.put("database", setup.engine().name()).put("setup", setup.toString());
    round.put("seed", seed).put("commit", commit).putPOJO("figures", figures);
    Files.writeString(file, Json.MAPPER.writeValueAsString(round) + "\n", CREATE, APPEND);
  }

  long total(String figure) {
    return totals(round -> true).getOrDefault(figure, 0L);
  }

  long total(Engine engine, String figure) {
    return totals(on(engine)).getOrDefault(figure, 0L);
  }

  /** The table for docs/promises.md, and then every other total. */
  String summary() {
    var text = new StringBuilder(HEADING);
    Campaign.ENGINES.forEach(engine -> text.append(line(NAMES.get(engine), totals(on(engine)))));
    Map<String, Long> all = totals(round -> true);
    text.append(line("All", all)).append('\n');
    all.keySet().removeAll(COLUMNS);
    all.forEach((name, sum) -> text.append(String.format(Locale.ROOT, "%s: %,d%n", name, sum)));
    List<String> commits = rounds().stream().map(r -> r.get("commit").asText()).distinct().toList();
    return text + "commits: " + String.join(", ", commits) + "\n";
  }

  private static String line(String name, Map<String, Long> totals) {
    var line = new StringBuilder("| " + name + " |");
    for (String column : COLUMNS) {
      line.append(String.format(Locale.ROOT, " %,d |", totals.getOrDefault(column, 0L)));
    }
    return line + "\n";
  }

  private static Predicate<JsonNode> on(Engine engine) {
    return round -> round.get("database").asText().equals(engine.name());
  }

  private Map<String, Long> totals(Predicate<JsonNode> wanted) {
    Map<String, Long> totals = new TreeMap<>();
    rounds().stream()
        .filter(wanted)
        .flatMap(round -> round.get("figures").properties().stream())
        .forEach(figure -> totals.merge(figure.getKey(), figure.getValue().asLong(), Long::sum));
    return totals;
  }

  private List<JsonNode> rounds() {
    try {
      List<JsonNode> rounds = new ArrayList<>();
      for (String line : Files.exists(file) ? Files.readAllLines(file) : List.<String>of()) {
        rounds.add(Json.MAPPER.readTree(line));
      }
      return rounds;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
