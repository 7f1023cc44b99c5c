package dev.pdfprinter.it.faults;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * What the producers, the servers and the print shop saw, beside what the table claims.
 *
 * @param files by their URL
 * @param strays files that were written into the mount point while the share was away
 * @param webhooks empty if the workers were given no receiver
 */
record Evidence(
    Map<Order, Fate> orders,
    List<Row> rows,
    List<Copy> copies,
    Map<String, StoredFile> files,
    List<String> strays,
    Optional<List<Webhook>> webhooks,
    Excuses excuses) {

  /** What a producer knows of its transaction. */
  enum Fate {
    COMMITTED,
    ROLLED_BACK,
    /** The database went away during the commit. */
    UNKNOWN
  }

  /**
   * A job in the table. NULL is read as empty.
   *
   * @param endings how each try ended, oldest first: FINISHED, an error's code, or NEW
   */
  record Row(
      String key,
      String status,
      String errorCode,
      String errorMessage,
      String url,
      String sha256,
      List<String> endings) {
    String ending() {
      return status.equals("ERROR") ? errorCode : status;
    }
  }

  enum Route {
    DEFAULT_ACCOUNT,
    SHOP_ACCOUNT,
    PAPER
  }

  /** One mail to one address, or one piece of a print run, with its document's digest. */
  record Copy(String address, Route route, String sha256) {}

  /**
   * A file in the store.
   *
   * @param keys of the jobs that its bytes name
   * @param signed whether the company's valid signature covers all of it
   * @param pages their text, if they were read
   */
  record StoredFile(
      String sha256, boolean whole, Set<String> keys, boolean signed, Optional<String> pages) {}

  /**
   * A message that the receiver took.
   *
   * @param detail the document's digest, the error's code, or the number of a run's children
   */
  record Webhook(String key, String type, String detail) {
    static final String FINISHED = "job.finished";
    static final String FAILED = "job.failed";
    static final String COMPLETED = "run.completed";
  }

  /**
   * The keys of the jobs to which a fault gave a reason to fail or to be cancelled.
   *
   * @param altered their stored file was changed for a while
   * @param refused for each time that a relay refused everything for good, the jobs that it refused
   * @param forgotten a restore undid the record of their mail
   */
  record Excuses(Set<String> altered, List<Set<String>> refused, Set<String> forgotten) {
    static Excuses none() {
      return new Excuses(
          ConcurrentHashMap.newKeySet(),
          new CopyOnWriteArrayList<>(),
          ConcurrentHashMap.newKeySet());
    }
  }
}
