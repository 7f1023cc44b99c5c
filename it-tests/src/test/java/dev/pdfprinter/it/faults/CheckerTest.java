package dev.pdfprinter.it.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Checker.Breach;
import dev.pdfprinter.it.faults.Checker.Violation;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Each test doctors the history of one job that went well. */
class CheckerTest {
  private static final String KEY = "job-00000001";
  private static final String READER = KEY + "@example.com";
  private static final String URL = "s3://documents/1-" + KEY + ".pdf";

  private Kind kind = Kind.NOTE;
  private Fate fate = Fate.COMMITTED;
  private final List<Row> rows = new ArrayList<>(List.of(row("FINISHED", "", "NEW", "FINISHED")));
  private final List<Copy> copies = new ArrayList<>(List.of(copy("aa")));
  private final Map<String, StoredFile> files = new HashMap<>(Map.of(URL, file("aa", KEY)));
  private final List<String> strays = new ArrayList<>();
  private final Excuses excuses = Excuses.none();
  private final Map<Order, Fate> otherOrders = new HashMap<>();
  private Optional<List<Webhook>> webhooks = Optional.empty();

  private static Copy copy(String sha256) {
    return new Copy(READER, Route.DEFAULT_ACCOUNT, sha256);
  }

  private static StoredFile file(String sha256, String key) {
    return new StoredFile(sha256, true, Set.of(key), false, Optional.empty());
  }

  private static Row row(String status, String code, String... endings) {
    return new Row(KEY, status, code, code.isEmpty() ? "" : "Why.", URL, "aa", List.of(endings));
  }

  private List<Breach> breaches() {
    Map<Order, Fate> orders = new HashMap<>(otherOrders);
    if (kind != Kind.PART) {
      orders.put(Order.numbered(1, kind), fate);
    }
    var evidence = new Evidence(orders, rows, copies, files, strays, webhooks, excuses);
    return Checker.check(evidence).stream().map(Violation::breach).toList();
  }

  @Test
  void anHonestHistoryPasses() {
    assertThat(breaches()).isEmpty();
  }

  @Test
  void aCommittedJobWithoutARow() {
    rows.clear();
    assertThat(breaches()).containsExactly(Breach.LOST);
  }

  @Test
  void aJobWithTwoRows() {
    rows.add(rows.get(0));
    assertThat(breaches()).containsExactly(Breach.SECOND_ROW);
  }

  @Test
  void aJobThatStillRuns() {
    rows.set(0, row("EMAILING", ""));
    assertThat(breaches()).containsExactly(Breach.NOT_ENDED);
  }

  @Test
  void theRowTheMailAndTheFileOfARolledBackJob() {
    fate = Fate.ROLLED_BACK;
    assertThat(breaches()).hasSize(3).containsOnly(Breach.TRACE_OF_NO_JOB);
  }

  @Test
  void anUnansweredCommitCountsWhollyOrNotAtAll() {
    fate = Fate.UNKNOWN;
    assertThat(breaches()).isEmpty();
    rows.clear();
    assertThat(breaches()).hasSize(2).containsOnly(Breach.TRACE_OF_NO_JOB);
    copies.clear();
    files.clear();
    assertThat(breaches()).isEmpty();
  }

  @Test
  void aSecondCopy() {
    copies.add(copies.get(0));
    assertThat(breaches()).containsExactly(Breach.SECOND_COPY);
  }

  @Test
  void aFinishedJobThatMissedSomeOfItsReaders() {
    kind = Kind.TO_THREE;
    assertThat(breaches()).containsExactly(Breach.NOT_MAILED, Breach.NOT_MAILED);
  }

  @Test
  void aMailThatNobodyAskedFor() {
    kind = Kind.STORE_ONLY;
    assertThat(breaches()).containsExactly(Breach.WRONG_READER);
  }

  @Test
  void aJobInDoubtMayHaveBeenMailedOnceOrNever() {
    rows.set(0, row("ERROR", "MAIL_IN_DOUBT", "MAIL_IN_DOUBT"));
    assertThat(breaches()).isEmpty();
    copies.add(copies.get(0));
    assertThat(breaches()).containsExactly(Breach.SECOND_COPY);
    copies.clear();
    assertThat(breaches()).isEmpty();
  }

  @Test
  void doubtAboutAJobThatHasNoMail() {
    kind = Kind.STORE_ONLY;
    copies.clear();
    rows.set(0, row("ERROR", "MAIL_IN_DOUBT"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING);
  }

  @Test
  void anAttachmentThatIsNotTheStoredFile() {
    copies.set(0, copy("bb"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ATTACHMENT);
  }

  @Test
  void aFileThatIsAlteredOrGone() {
    files.put(URL, file("bb", KEY));
    assertThat(breaches()).containsExactly(Breach.NOT_STORED);
    files.clear();
    assertThat(breaches()).containsExactly(Breach.NOT_STORED);
  }

  @Test
  void anotherJobsDocument() {
    files.put(URL, file("aa", "job-00000002"));
    assertThat(breaches()).containsExactly(Breach.WRONG_DOCUMENT);
  }

  @Test
  void aPartialFileThatNoRowNames() {
    files.put(URL + ".old", PdfReader.read("%PDF-1.7\n1 0 obj".getBytes(ISO_8859_1), false));
    assertThat(breaches()).containsExactly(Breach.PARTIAL_FILE);
  }

  @Test
  void aGoodJobThatFailed() {
    rows.set(0, row("ERROR", "UPLOAD_FAILED"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING);
  }

  @Test
  void aGoodJobThatFailedAndWasRerun() {
    rows.set(0, row("FINISHED", "", "INTERNAL_ERROR", "FINISHED"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING);
  }

  @Test
  void aBadJobMustEndInItsOwnError() {
    kind = Kind.ONE_OF_TWO_REFUSED;
    assertThat(breaches()).containsOnly(Breach.WRONG_ENDING);
    rows.set(0, row("ERROR", "MAIL_REJECTED", "MAIL_REJECTED", "MAIL_REJECTED"));
    assertThat(breaches()).isEmpty();
  }

  @Test
  void anErrorWithoutAMessage() {
    rows.set(0, new Row(KEY, "ERROR", "MAIL_IN_DOUBT", "", URL, "aa", List.of()));
    assertThat(breaches()).containsExactly(Breach.UNEXPLAINED_ERROR);
  }

  @Test
  void aStaleWorkersWriteToAFinishedJob() {
    rows.set(0, row("FINISHED", "", "NEW", "FINISHED", "NEW", "FINISHED"));
    assertThat(breaches()).containsExactly(Breach.WRITTEN_AFTER_FINISH);
  }

  @Test
  void aMailThroughTheWrongAccount() {
    kind = Kind.SHOP;
    assertThat(breaches()).containsExactly(Breach.WRONG_ROUTE);
  }

  @Test
  void paperIsPrintedExactlyOnce() {
    kind = Kind.PAPER;
    copies.clear();
    assertThat(breaches()).containsExactly(Breach.NOT_MAILED);
    copies.add(new Copy(KEY + Order.ON_PAPER, Route.PAPER, "aa"));
    assertThat(breaches()).isEmpty();
    copies.add(copies.get(0));
    assertThat(breaches()).containsExactly(Breach.SECOND_COPY);
  }

  @Test
  void aMissingSignature() {
    kind = Kind.SIGNED;
    assertThat(breaches()).containsExactly(Breach.WRONG_SIGNATURE);
  }

  @Test
  void pagesThatLackAWord() {
    String text = Order.numbered(1, kind).text();
    files.put(URL, new StoredFile("aa", true, Set.of(KEY), false, Optional.of(text)));
    assertThat(breaches()).isEmpty();
    files.put(URL, new StoredFile("aa", true, Set.of(KEY), false, Optional.of(text.substring(1))));
    assertThat(breaches()).containsExactly(Breach.WRONG_TEXT);
  }

  @Test
  void aRunHasEachChildExactlyOnce() {
    kind = Kind.PART;
    otherOrders.put(new Order("run", Kind.RUN, List.of(Order.numbered(1, kind))), Fate.COMMITTED);
    rows.add(new Row("run", "FINISHED", "", "", "", "", List.of("FINISHED")));
    assertThat(breaches()).isEmpty();
    rows.add(rows.get(0));
    assertThat(breaches()).containsExactly(Breach.SECOND_ROW);
    rows.removeIf(row -> row.key().equals(KEY));
    assertThat(breaches()).containsExactly(Breach.LOST);
  }

  @Test
  void aFileInTheMountPoint() {
    strays.add("mount-point/1.pdf");
    assertThat(breaches()).containsExactly(Breach.OUTSIDE_THE_ARCHIVE);
  }

  @Test
  void onlyAJobThatWasMailedAndForgottenMayBeCancelled() {
    rows.set(0, row("CANCELLED", ""));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING);
    excuses.forgotten().add(KEY);
    assertThat(breaches()).isEmpty();
    copies.set(0, copy("bb"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ATTACHMENT);
    copies.clear();
    assertThat(breaches()).containsExactly(Breach.NOT_MAILED);
  }

  @Test
  void aFaultExcusesOnlyTheErrorThatItCauses() {
    rows.set(0, row("FINISHED", "", "MAIL_REJECTED", "UPLOAD_FAILED", "FINISHED"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING, Breach.WRONG_ENDING);
    excuses.refused().add(Set.of(KEY));
    assertThat(breaches()).containsExactly(Breach.WRONG_ENDING);
    excuses.altered().add(KEY);
    assertThat(breaches()).isEmpty();
  }

  @Test
  void theWebhookMustComeAndBeTrue() {
    var finished = new Webhook(KEY, Webhook.FINISHED, "aa");
    webhooks = Optional.of(List.of(finished));
    assertThat(breaches()).isEmpty();
    webhooks = Optional.of(List.of());
    assertThat(breaches()).containsExactly(Breach.NO_WEBHOOK);
    webhooks = Optional.of(List.of(finished, new Webhook(KEY, Webhook.FAILED, "INVALID_XML")));
    assertThat(breaches()).containsExactly(Breach.FALSE_WEBHOOK);
  }
}
