package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.pdfprinter.it.faults.Checker.Violation;
import dev.pdfprinter.it.faults.Evidence.Route;
import dev.pdfprinter.it.faults.Evidence.Row;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The checker's verdict on a run, and the run's figures. */
final class Report {
  private static final int VIOLATIONS_SHOWN = 20;

  private final List<Violation> violations;
  private final Map<String, Long> figures = new LinkedHashMap<>();
  private final List<String> lines = new ArrayList<>();

  Report(FaultRun run, Evidence evidence, Table table, List<Fault> inflicted, Duration workersTime)
      throws SQLException {
    violations = Checker.check(evidence);
    count(evidence, inflicted);
    figures.put("workers_cpu_ms", workersTime.toMillis());
    add("Run", run.setup() + ", seed " + run.seed());
    add("Figures", figures);
    add("Submitted", tally(evidence.orders().values(), fate -> fate));
    add("Endings", tally(evidence.rows(), Row::ending));
    add("History", tally(table.query("SELECT kind FROM job_event"), row -> row.get(0)));
    add("Attempts used by", tally(retries(table), cause -> cause));
    add("Violations", violations.size() + " " + tally(violations, Violation::breach));
    for (Violation each : violations.stream().limit(VIOLATIONS_SHOWN).toList()) {
      lines.add("  " + each);
      history(table, Order.keyIn(each.subject())).forEach(event -> lines.add("    " + event));
    }
  }

  List<Violation> violations() {
    return violations;
  }

  /** Numbers by name, which can be added to those of other runs. */
  Map<String, Long> figures() {
    return figures;
  }

  void add(String name, Object value) {
    lines.add(name + ": " + value);
  }

  private void count(Evidence evidence, List<Fault> inflicted) {
    Set<String> keys = evidence.rows().stream().map(Row::key).collect(toSet());
    Set<String> arrived =
        evidence.copies().stream().map(copy -> Order.keyIn(copy.address())).collect(toSet());
    List<Row> inDoubt =
        evidence.rows().stream().filter(row -> row.ending().equals(Checker.IN_DOUBT)).toList();
    long pieces = evidence.copies().stream().filter(copy -> copy.route() == Route.PAPER).count();
    figures.put("jobs", (long) evidence.rows().size());
    figures.put("faults", (long) inflicted.size());
    figures.put("violations", (long) violations.size());
    figures.put("mailed", evidence.copies().size() - pieces);
    figures.put("printed", pieces);
    figures.put("webhooks", (long) evidence.webhooks().orElse(List.of()).size());
    figures.put("in_doubt", (long) inDoubt.size());
    figures.put("arrived", inDoubt.stream().filter(row -> arrived.contains(row.key())).count());
    figures.put("cancelled", tally(evidence.rows(), Row::status).getOrDefault("CANCELLED", 0L));
    figures.put(
        "pages_read",
        evidence.files().values().stream().filter(file -> file.pages().isPresent()).count());
    List<Order> orders =
        evidence.orders().keySet().stream()
            .flatMap(order -> Stream.concat(Stream.of(order), order.parts().stream()))
            .filter(order -> keys.contains(order.key()))
            .toList();
    figures.putAll(tally(orders, order -> "kind." + order.kind()));
    figures.putAll(tally(inflicted, fault -> "fault." + fault));
  }

  private static List<String> retries(Table table) throws SQLException {
    return table.query("SELECT detail FROM job_event WHERE kind = 'WILL_RETRY'").stream()
        .map(row -> row.get(0).split(":", 2)[0])
        .toList();
  }

  /** The database is gone after the run, so the report keeps what explains a violation. */
  private static List<List<String>> history(Table table, String key) throws SQLException {
    return table.query(
        """
        SELECT e.job_id, e.happened_at, e.kind, e.actor, e.detail
          FROM job_queue j JOIN job_event e ON e.job_id = j.id
         WHERE j.dedupe_key = '%1$s' OR j.reference = '%1$s' ORDER BY e.id
        """
            .formatted(key));
  }

  private static <T> Map<String, Long> tally(Collection<T> things, Function<T, Object> name) {
    return things.stream()
        .collect(groupingBy(thing -> name.apply(thing).toString(), TreeMap::new, counting()));
  }

  @Override
  public String toString() {
    return String.join("\n", lines) + "\n";
  }
}
