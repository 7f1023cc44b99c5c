package dev.pdfprinter.delivery.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LocalFolderTest extends StoreContract {
  @TempDir Path root;
  private Path share;

  @Override
  void prepare() {
    share = root.resolve("the share 100%");
  }

  @Override
  StorageSettings settings() {
    return new StorageSettings(share.toUri().toString()).stateFolder(root.resolve("state"));
  }

  /** As when a share is unmounted: its mount point stays, empty and writable. */
  @Override
  void goAway() throws IOException {
    Files.move(share, root.resolve("unmounted"));
    Files.createDirectory(share);
  }

  @Override
  void comeBack() throws IOException {
    Files.delete(share); // Fails if anything was written there.
    Files.move(root.resolve("unmounted"), share);
  }

  @Test
  void aMountThatIsLostDuringANoteIsNotWrittenInto() throws Exception {
    Drafts.assertThatAMountLostDuringANoteIsNotWrittenInto(store, share);
  }

  @Test
  void theUrlLeadsToTheFile() throws Exception {
    assertThat(Path.of(URI.create(store.put(PATH, PDF)))).hasBinaryContent(PDF);
  }

  @Test
  void clearsAwayWhatACrashLeft() throws Exception {
    Drafts.assertThatOnlyAbandonedOnesAreSwept(store, share);
  }

  @Test
  void aNewMachineNeverSetsUpAFolderThatShouldBeMounted() throws Exception {
    var mounted = open(new StorageSettings(share.toString()).mounted(true));
    assertFails(Kind.OUTAGE, () -> mounted.put(PATH, PDF)).hasMessageContaining("Mount the share");
    assertThat(share).doesNotExist();

    Files.createDirectories(share.resolve(".pdf-printer"));
    mounted.put(PATH, PDF);
  }

  @Test
  void aFileWhereAFolderShouldBeFailsOnlyThatPath() throws Exception {
    store.put("2026", PDF);

    assertFails(Kind.PASSING, () -> store.put(PATH, PDF));
  }

  @Test
  void aFileWhereTheStoreShouldBeIsAnOutage() throws Exception {
    Files.writeString(share, "in the way");

    assertFails(Kind.OUTAGE, () -> store.put(PATH, PDF));
  }
}
