package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.pdfprinter.it.faults.Checker.Violation;
import dev.pdfprinter.it.faults.Evidence.Row;
import dev.pdfprinter.it.harness.RunningProgram;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** The checker's verdict on a run, and the run's figures. */
final class Report {
  private static final int VIOLATIONS_SHOWN = 20;

  /** Jobs with a mark that nobody settled, and who held them when a lease ran out. */
  private static final String UNSETTLED =
      """
      SELECT DISTINCT e.job_id, e.detail
        FROM job_recipient r JOIN job_event e ON e.job_id = r.job_id
       WHERE r.state = 'SENDING' AND e.kind = 'LEASE_LOST' AND e.detail LIKE '%EMAILING%'
      """;

  private final List<Violation> violations;
  private final List<String> lines = new ArrayList<>();

  Report(
      FaultRun run,
      Evidence evidence,
      Table table,
      List<Fault> inflicted,
      Map<RunningProgram, Fault> killed)
      throws SQLException {
    violations = Checker.check(evidence);
    add("Run", run.engine() + ", seed " + run.seed());
    add("Faults", inflicted.size() + " " + tally(inflicted, fault -> fault));
    add("Submitted", tally(evidence.orders().values(), fate -> fate));
    add("Rows", evidence.rows().size() + " " + tally(evidence.rows(), Report::ending));
    add("Outside", evidence.copies().size() + " copies, " + evidence.files().size() + " files");
    add("History", tally(table.query("SELECT kind FROM job_event"), row -> row.get(0)));
    add("Attempts used by", tally(retries(table), cause -> cause));
    addDoubt(evidence);
    addDoubtPerKill(table.query(UNSETTLED), killed);
    add("Violations", violations.size() + " " + tally(violations, Violation::breach));
    violations.stream().limit(VIOLATIONS_SHOWN).forEach(each -> lines.add("  " + each));
  }

  List<Violation> violations() {
    return violations;
  }

  void add(String name, Object value) {
    lines.add(name + ": " + value);
  }

  private static String ending(Row row) {
    return row.status().equals("ERROR") ? row.errorCode() : row.status();
  }

  private static List<String> retries(Table table) throws SQLException {
    return table.query("SELECT detail FROM job_event WHERE kind = 'WILL_RETRY'").stream()
        .map(row -> row.get(0).split(":", 2)[0])
        .toList();
  }

  private void addDoubt(Evidence evidence) {
    Set<String> mailed =
        evidence.copies().stream().map(copy -> Order.keyIn(copy.address())).collect(toSet());
    List<Row> inDoubt =
        evidence.rows().stream().filter(row -> ending(row).equals(Checker.IN_DOUBT)).toList();
    add("In doubt", tally(inDoubt, row -> mailed.contains(row.key()) ? "arrived" : "not arrived"));
  }

  private void addDoubtPerKill(List<List<String>> unsettled, Map<RunningProgram, Fault> killed) {
    Map<Fault, List<Long>> counts = new TreeMap<>();
    killed.forEach(
        (worker, fault) ->
            counts
                .computeIfAbsent(fault, same -> new ArrayList<>())
                .add(
                    unsettled.stream().filter(row -> Fleet.isNamedIn(row.get(1), worker)).count()));
    add("In doubt after each kill of " + Fleet.THREADS + " threads", counts);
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
