package dev.pdfprinter.it.faults;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.it.faults.Checker.Breach;
import dev.pdfprinter.it.faults.Checker.Violation;
import dev.pdfprinter.it.faults.Evidence.Copy;
import dev.pdfprinter.it.faults.Evidence.Fate;
import dev.pdfprinter.it.faults.Evidence.Row;
import dev.pdfprinter.it.faults.Evidence.StoredFile;
import dev.pdfprinter.it.faults.Order.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  private final List<Copy> copies = new ArrayList<>(List.of(new Copy(READER, "aa")));
  private final Map<String, StoredFile> files =
      new HashMap<>(Map.of(URL, new StoredFile("aa", true, Set.of(KEY))));

  private static Row row(String status, String code, String... endings) {
    return new Row(KEY, status, code, code.isEmpty() ? "" : "Why.", URL, "aa", List.of(endings));
  }

  private List<Breach> breaches() {
    var evidence = new Evidence(Map.of(new Order(KEY, kind), fate), rows, copies, files);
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
    copies.set(0, new Copy(READER, "bb"));
    assertThat(breaches()).containsExactly(Breach.WRONG_ATTACHMENT);
  }

  @Test
  void aFileThatIsAlteredOrGone() {
    files.put(URL, new StoredFile("bb", true, Set.of(KEY)));
    assertThat(breaches()).containsExactly(Breach.NOT_STORED);
    files.clear();
    assertThat(breaches()).containsExactly(Breach.NOT_STORED);
  }

  @Test
  void anotherJobsDocument() {
    files.put(URL, new StoredFile("aa", true, Set.of("job-00000002")));
    assertThat(breaches()).containsExactly(Breach.WRONG_DOCUMENT);
  }

  @Test
  void aPartialFileThatNoRowNames() {
    files.put(URL + ".old", StoredFile.of("%PDF-1.7\n1 0 obj".getBytes(ISO_8859_1), false));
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
}
