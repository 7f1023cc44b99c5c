package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.groupingBy;

import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.Fate;
import dev.pdfprinter.it.faults.Evidence.Row;
import dev.pdfprinter.it.faults.Evidence.StoredFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds the table's claims against what the outside world saw. It runs none of the product. */
final class Checker {
  static final String IN_DOUBT = "MAIL_IN_DOUBT";

  enum Breach {
    LOST,
    NOT_ENDED,
    TRACE_OF_NO_JOB,
    SECOND_ROW,
    SECOND_COPY,
    NOT_MAILED,
    WRONG_READER,
    NOT_STORED,
    WRONG_ATTACHMENT,
    WRONG_DOCUMENT,
    PARTIAL_FILE,
    WRONG_ENDING,
    UNEXPLAINED_ERROR,
    WRITTEN_AFTER_FINISH
  }

  record Violation(Breach breach, String subject, String detail) {
    @Override
    public String toString() {
      return breach + " " + subject + ": " + detail;
    }
  }

  private final Evidence evidence;
  private final Map<String, List<Row>> rows;
  private final Map<String, List<Copy>> copies;
  private final List<Violation> violations = new ArrayList<>();

  private Checker(Evidence evidence) {
    this.evidence = evidence;
    this.rows = evidence.rows().stream().collect(groupingBy(Row::key));
    this.copies = evidence.copies().stream().collect(groupingBy(c -> Order.keyIn(c.address())));
  }

  static List<Violation> check(Evidence evidence) {
    var checker = new Checker(evidence);
    checker.checkTraces(checker.checkOrders());
    evidence.files().forEach(checker::checkFile);
    return checker.violations;
  }

  /** Returns the keys of the jobs that may have left traces. */
  private Set<String> checkOrders() {
    Set<String> real = new HashSet<>();
    evidence
        .orders()
        .forEach(
            (order, fate) -> {
              List<Row> found = rows.getOrDefault(order.key(), List.of());
              if (fate == Fate.COMMITTED || (fate == Fate.UNKNOWN && !found.isEmpty())) {
                real.add(order.key());
                require(!found.isEmpty(), Breach.LOST, order.key(), "committed, but has no row");
                require(found.size() < 2, Breach.SECOND_ROW, order.key(), "has several rows");
                found.forEach(row -> checkJob(order, row));
              }
            });
    return real;
  }

  private void checkJob(Order order, Row row) {
    boolean ended = row.status().equals("FINISHED") || row.status().equals("ERROR");
    require(ended, Breach.NOT_ENDED, row.key(), "is " + row.status());
    if (ended) {
      checkEnding(order, row);
    }
    checkHistory(order, row);
    checkMail(order, row, ended && !row.errorCode().equals(IN_DOUBT));
    if (row.status().equals("FINISHED") || copies.containsKey(row.key())) {
      checkDocument(row);
    }
  }

  private void checkEnding(Order order, Row row) {
    String ending = row.status().equals("ERROR") ? row.errorCode() : row.status();
    require(mayEndAs(order, ending), Breach.WRONG_ENDING, row.key(), order.kind() + " " + ending);
    boolean explained = row.status().equals("FINISHED") || !row.errorMessage().isBlank();
    require(explained, Breach.UNEXPLAINED_ERROR, row.key(), "has no message");
  }

  /** The operator's re-runs would otherwise hide a wrong error, and a stale worker's writes. */
  private void checkHistory(Order order, Row row) {
    List<String> endings = row.endings();
    for (String ending : endings) {
      boolean right = ending.equals("NEW") || mayEndAs(order, ending);
      require(right, Breach.WRONG_ENDING, row.key(), order.kind() + " was once " + ending);
    }
    int finish = endings.indexOf("FINISHED");
    boolean last = finish < 0 || finish == endings.size() - 1;
    require(last, Breach.WRITTEN_AFTER_FINISH, row.key(), "its tries ended as " + endings);
  }

  private static boolean mayEndAs(Order order, String ending) {
    String meant = order.kind().error.isEmpty() ? "FINISHED" : order.kind().error;
    return ending.equals(meant) || (ending.equals(IN_DOUBT) && !order.readers().isEmpty());
  }

  private void checkMail(Order order, Row row, boolean mustHaveArrived) {
    List<Copy> sent = copies.getOrDefault(row.key(), List.of());
    for (String reader : order.readers()) {
      long count = sent.stream().filter(copy -> copy.address().equals(reader)).count();
      require(count < 2, Breach.SECOND_COPY, reader, "got " + count + " mails");
      require(count > 0 || !mustHaveArrived, Breach.NOT_MAILED, reader, "is " + row.status());
    }
    for (Copy copy : sent) {
      String address = copy.address();
      require(order.readers().contains(address), Breach.WRONG_READER, address, "got a mail");
      boolean same = copy.sha256().equals(row.sha256());
      require(same, Breach.WRONG_ATTACHMENT, address, "did not get the bytes of document_sha256");
    }
  }

  private void checkDocument(Row row) {
    StoredFile file = evidence.files().get(row.url());
    boolean stored = file != null && file.sha256().equals(row.sha256());
    require(stored, Breach.NOT_STORED, row.key(), "no file with its digest at " + row.url());
    if (file != null) {
      boolean own = file.keys().equals(Set.of(row.key()));
      require(own, Breach.WRONG_DOCUMENT, row.key(), "its file names " + file.keys());
    }
  }

  private void checkTraces(Set<String> real) {
    for (String key : rows.keySet()) {
      require(real.contains(key), Breach.TRACE_OF_NO_JOB, key, "has a row");
    }
    for (String key : copies.keySet()) {
      require(real.contains(key), Breach.TRACE_OF_NO_JOB, key, "was mailed");
    }
    for (String url : evidence.files().keySet()) {
      require(real.contains(Order.keyIn(url)), Breach.TRACE_OF_NO_JOB, url, "was stored");
    }
  }

  private void checkFile(String url, StoredFile file) {
    require(file.whole(), Breach.PARTIAL_FILE, url, "is not a whole PDF");
  }

  private void require(boolean kept, Breach breach, String subject, String detail) {
    if (!kept) {
      violations.add(new Violation(breach, subject, detail));
    }
  }
}
