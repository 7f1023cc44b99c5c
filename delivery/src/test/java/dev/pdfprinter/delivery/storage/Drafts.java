package dev.pdfprinter.delivery.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.FutureTask;

/** Looks behind a store whose files lie in a folder. */
final class Drafts {
  private Drafts() {}

  static List<Path> filesIn(Path folder) throws IOException {
    try (var all = Files.walk(folder)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  /** As when the machine that has the folder loses the mount, and an empty one is left. */
  static void assertThatAnEmptiedFolderIsNotWrittenInto(DocumentStore store, Path base)
      throws Exception {
    store.put("a.pdf", StoreContract.PDF);
    Files.move(base, base.resolveSibling("unmounted"));
    Files.createDirectory(base);

    StoreContract.assertFails(
        StorageException.Kind.OUTAGE, () -> store.put("b.pdf", StoreContract.PDF));
    StoreContract.assertFails(StorageException.Kind.OUTAGE, () -> store.readNote("marker"));
    assertThat(base).isEmptyDirectory();
  }

  /** If the store's own folder were made again, the mount point would take the next documents. */
  static void assertThatAMountLostDuringANoteIsNotWrittenInto(DocumentStore store, Path base)
      throws Exception {
    store.put("a.pdf", StoreContract.PDF);
    Path own = base.resolve(DocumentStore.OWN_FOLDER);
    var writing = new FutureTask<>(() -> store.addNote("journal/1", "x".repeat(5_000_000)));
    new Thread(writing).start();
    while (!writing.isDone() && isEmpty(own)) {
      Thread.onSpinWait(); // The draft is there for milliseconds.
    }
    Files.move(base, base.resolveSibling("unmounted"));
    Files.createDirectory(base);

    await().until(writing::isDone);
    assertThat(base).isEmptyDirectory();
    StoreContract.assertFails(
        StorageException.Kind.OUTAGE, () -> store.put("b.pdf", StoreContract.PDF));
  }

  private static boolean isEmpty(Path folder) throws IOException {
    try (var entries = Files.list(folder)) {
      return entries.findAny().isEmpty();
    }
  }

  /** The store must not have been used yet. */
  static void assertThatOnlyAbandonedOnesAreSwept(DocumentStore store, Path base) throws Exception {
    Path staging = Files.createDirectories(base.resolve(".pdf-printer"));
    Files.writeString(staging.resolve("1000-0a1b.part"), "left by a crash");
    Path inUse = Files.writeString(staging.resolve("99999999999999-0a1b.part"), "being written");

    store.put("a.pdf", StoreContract.PDF);
    store.put("a.pdf", StoreContract.PDF);
    store.probe();

    assertThat(filesIn(base)).containsExactlyInAnyOrder(inUse, base.resolve("a.pdf"));
  }
}
