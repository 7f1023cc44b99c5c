package dev.pdfprinter.it.faults;

import static java.util.stream.Collectors.groupingBy;

import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.Excuses;
import dev.pdfprinter.it.faults.Evidence.Fate;
import dev.pdfprinter.it.faults.Evidence.Route;
import dev.pdfprinter.it.faults.Evidence.Row;
import dev.pdfprinter.it.faults.Evidence.StoredFile;
import dev.pdfprinter.it.faults.Evidence.Webhook;
import dev.pdfprinter.it.faults.Order.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds the table's claims against what the outside world saw. It runs none of the product. */
final class Checker {
  static final String IN_DOUBT = "MAIL_IN_DOUBT";
  static final String REJECTED = "MAIL_REJECTED";
  static final String UNREADABLE = "UPLOAD_FAILED";

  /** A process takes the third refusal for an outage, and a fault may replace one process. */
  private static final int MOST_FAILED_BY_AN_OUTAGE = 2 * (Fleet.WORKERS + 1);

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
    WRITTEN_AFTER_FINISH,
    WRONG_ROUTE,
    WRONG_TEXT,
    WRONG_SIGNATURE,
    OUTSIDE_THE_ARCHIVE,
    OUTAGE_FAILED_JOBS,
    NO_WEBHOOK,
    FALSE_WEBHOOK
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
  private final Map<String, List<StoredFile>> files = new HashMap<>();
  private final Map<String, List<Webhook>> webhooks;
  private final Set<String> real = new HashSet<>();
  private final Set<String> rejectedWrongly = new HashSet<>();
  private final List<Violation> violations = new ArrayList<>();

  private Checker(Evidence evidence) {
    this.evidence = evidence;
    this.rows = evidence.rows().stream().collect(groupingBy(Row::key));
    this.copies = evidence.copies().stream().collect(groupingBy(c -> Order.keyIn(c.address())));
    this.webhooks =
        evidence.webhooks().orElse(List.of()).stream().collect(groupingBy(Webhook::key));
    evidence
        .files()
        .forEach(
            (url, file) ->
                files.computeIfAbsent(Order.keyIn(url), key -> new ArrayList<>()).add(file));
  }

  static List<Violation> check(Evidence evidence) {
    var checker = new Checker(evidence);
    evidence.orders().forEach(checker::checkOrder);
    checker.checkTraces();
    evidence.files().forEach(checker::checkFile);
    evidence.excuses().refused().forEach(checker::checkOutage);
    return checker.violations;
  }

  private void checkOrder(Order order, Fate fate) {
    List<Row> found = rows.getOrDefault(order.key(), List.of());
    if (fate == Fate.COMMITTED || (fate == Fate.UNKNOWN && !found.isEmpty())) {
      real.add(order.key());
      require(!found.isEmpty(), Breach.LOST, order.key(), "committed, but has no row");
      require(found.size() < 2, Breach.SECOND_ROW, order.key(), "has several rows");
      found.forEach(row -> checkJob(order, row));
      order.parts().forEach(part -> checkOrder(part, Fate.COMMITTED));
    }
  }

  private void checkJob(Order order, Row row) {
    boolean ended = Set.of("FINISHED", "ERROR", "CANCELLED").contains(row.status());
    require(ended, Breach.NOT_ENDED, row.key(), "is " + row.status());
    if (ended) {
      checkEnding(order, row);
    }
    checkHistory(order, row);
    checkCopies(order, row, ended && !row.ending().equals(IN_DOUBT));
    boolean delivered = row.status().equals("FINISHED") || copies.containsKey(row.key());
    if (delivered && order.kind() != Kind.RUN && !row.status().equals("CANCELLED")) {
      checkStored(row);
    }
    filesOf(order).forEach(file -> checkDocument(order, file));
    if (evidence.webhooks().isPresent()) {
      checkWebhooks(order, row);
    }
  }

  private void checkEnding(Order order, Row row) {
    String ending = row.ending();
    boolean right =
        ending.equals("CANCELLED")
            ? evidence.excuses().forgotten().contains(row.key()) && !order.readers().isEmpty()
            : mayEndAs(order, ending);
    require(right, Breach.WRONG_ENDING, row.key(), order.kind() + " " + ending);
    boolean explained = !row.status().equals("ERROR") || !row.errorMessage().isBlank();
    require(explained, Breach.UNEXPLAINED_ERROR, row.key(), "has no message");
  }

  /** The operator's re-runs would otherwise hide a wrong error, and a stale worker's writes. */
  private void checkHistory(Order order, Row row) {
    List<String> endings = row.endings();
    for (String ending : endings) {
      boolean right = ending.equals("NEW") || mayEndAs(order, ending) || isExcused(order, ending);
      require(right, Breach.WRONG_ENDING, row.key(), order.kind() + " was once " + ending);
      if (ending.equals(REJECTED) && !mayEndAs(order, ending)) {
        rejectedWrongly.add(row.key());
      }
    }
    int finish = endings.indexOf("FINISHED");
    boolean last = finish < 0 || finish == endings.size() - 1;
    require(last, Breach.WRITTEN_AFTER_FINISH, row.key(), "its tries ended as " + endings);
  }

  private static boolean mayEndAs(Order order, String ending) {
    String meant = order.kind().error.isEmpty() ? "FINISHED" : order.kind().error;
    boolean mailed = !order.readers().isEmpty() && order.route() != Route.PAPER;
    return ending.equals(meant) || (ending.equals(IN_DOUBT) && mailed);
  }

  /** Whether a fault gave this very job a reason to fail so, until it was re-run. */
  private boolean isExcused(Order order, String error) {
    Excuses excuses = evidence.excuses();
    return switch (error) {
      case UNREADABLE -> excuses.altered().contains(order.key());
      case REJECTED -> excuses.refused().stream().anyMatch(keys -> keys.contains(order.key()));
      default -> false;
    };
  }

  private void checkOutage(Set<String> refused) {
    List<String> failed = refused.stream().filter(rejectedWrongly::contains).toList();
    boolean few = failed.size() <= MOST_FAILED_BY_AN_OUTAGE;
    require(few, Breach.OUTAGE_FAILED_JOBS, "A relay that refused all", "failed " + failed);
  }

  private void checkCopies(Order order, Row row, boolean mustHaveArrived) {
    List<Copy> sent = copies.getOrDefault(row.key(), List.of());
    for (String reader : order.readers()) {
      long count = sent.stream().filter(copy -> copy.address().equals(reader)).count();
      require(count < 2, Breach.SECOND_COPY, reader, "got " + count + " copies");
      require(count > 0 || !mustHaveArrived, Breach.NOT_MAILED, reader, "is " + row.status());
    }
    for (Copy copy : sent) {
      String address = copy.address();
      require(order.readers().contains(address), Breach.WRONG_READER, address, "got a copy");
      require(copy.route() == order.route(), Breach.WRONG_ROUTE, address, "by " + copy.route());
      // The row of a job that was cancelled after a restore has forgotten what was sent.
      boolean same =
          row.status().equals("CANCELLED")
              ? isStored(order, copy.sha256())
              : copy.sha256().equals(row.sha256());
      require(same, Breach.WRONG_ATTACHMENT, address, "did not get the archived bytes");
    }
  }

  private List<StoredFile> filesOf(Order order) {
    return files.getOrDefault(order.key(), List.of());
  }

  private boolean isStored(Order order, String sha256) {
    return filesOf(order).stream().anyMatch(file -> file.sha256().equals(sha256));
  }

  private void checkStored(Row row) {
    StoredFile file = evidence.files().get(row.url());
    boolean stored =
        file != null && file.sha256().equals(row.sha256()) && row.url().contains(row.key());
    require(stored, Breach.NOT_STORED, row.key(), "no file with its digest at " + row.url());
  }

  private void checkDocument(Order order, StoredFile file) {
    if (!file.whole()) {
      return;
    }
    boolean own = file.keys().equals(Set.of(order.key()));
    require(own, Breach.WRONG_DOCUMENT, order.key(), "its file names " + file.keys());
    boolean signed = file.signed() == (order.kind() == Kind.SIGNED);
    require(signed, Breach.WRONG_SIGNATURE, order.key(), "validly signed: " + file.signed());
    if (file.pages().isPresent()) {
      List<String> missing = PdfReader.wordsMissing(order.text(), file.pages().get());
      require(missing.isEmpty(), Breach.WRONG_TEXT, order.key(), "its pages lack " + missing);
    }
  }

  private void checkWebhooks(Order order, Row row) {
    List<Webhook> heard = webhooks.getOrDefault(row.key(), List.of());
    List<Webhook> due = new ArrayList<>();
    if (row.status().equals("FINISHED")) {
      due.add(new Webhook(row.key(), Webhook.FINISHED, row.sha256()));
    } else if (row.status().equals("ERROR")) {
      due.add(new Webhook(row.key(), Webhook.FAILED, row.errorCode()));
    }
    if (order.kind() == Kind.RUN) {
      due.add(new Webhook(row.key(), Webhook.COMPLETED, Integer.toString(order.parts().size())));
    }
    due.forEach(one -> require(heard.contains(one), Breach.NO_WEBHOOK, row.key(), "lacks " + one));
    int arrived = copies.getOrDefault(row.key(), List.of()).size();
    for (Webhook one : heard) {
      boolean right =
          switch (one.type()) {
            case Webhook.FINISHED ->
                order.kind() == Kind.RUN
                    || (order.kind().error.isEmpty()
                        && arrived >= order.readers().size()
                        && isStored(order, one.detail()));
            case Webhook.FAILED -> mayEndAs(order, one.detail()) || isExcused(order, one.detail());
            default -> due.contains(one);
          };
      require(right, Breach.FALSE_WEBHOOK, row.key(), "was reported as " + one);
    }
  }

  private void checkTraces() {
    for (String key : rows.keySet()) {
      require(real.contains(key), Breach.TRACE_OF_NO_JOB, key, "has a row");
    }
    for (String key : copies.keySet()) {
      require(real.contains(key), Breach.TRACE_OF_NO_JOB, key, "was mailed");
    }
    for (String url : evidence.files().keySet()) {
      require(real.contains(Order.keyIn(url)), Breach.TRACE_OF_NO_JOB, url, "was stored");
    }
    for (String key : webhooks.keySet()) {
      require(real.contains(key), Breach.TRACE_OF_NO_JOB, key, "was reported");
    }
    for (String path : evidence.strays()) {
      violations.add(new Violation(Breach.OUTSIDE_THE_ARCHIVE, path, "is in the mount point"));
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
