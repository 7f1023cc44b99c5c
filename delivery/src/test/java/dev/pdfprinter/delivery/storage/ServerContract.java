package dev.pdfprinter.delivery.storage;

import static org.awaitility.Awaitility.await;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.FaultProxy;
import java.time.Duration;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What a store across the network promises besides. Tests reach it through a proxy. */
abstract class ServerContract extends StoreContract {
  FaultProxy proxy;

  @AfterEach
  void closeProxy() {
    if (proxy != null) {
      proxy.close();
    }
  }

  @Override
  void goAway() {
    proxy.refuse();
  }

  @Override
  void comeBack() {
    proxy.resume();
  }

  @Test
  void aSilentServerIsAnOutage() {
    var impatient = open(settings().timeout(Duration.ofMillis(200)));
    proxy.goSilent();

    assertFails(Kind.OUTAGE, () -> impatient.put(PATH, PDF)).hasMessageContaining("in time");
  }

  @Test
  void anInterruptFreesACallerStuckOnAnOpenConnection() throws Exception {
    store.put(PATH, PDF);
    proxy.goSilent();
    var upload = new FutureTask<>(() -> assertFails(Kind.PASSING, () -> store.put("b.pdf", OTHER)));
    var job = new Thread(upload);
    job.start();
    await().atMost(Duration.ofMinutes(1)).until(() -> job.getState() == Thread.State.TIMED_WAITING);
    job.interrupt();
    upload.get();

    proxy.resume();
    store.put("b.pdf", OTHER);
  }

  @Test
  void aWrongLoginIsAnOutageThatNamesTheSettings() {
    var stranger = open(settings().login("stranger", "wrong-secret"));

    assertFails(Kind.OUTAGE, () -> stranger.put(PATH, PDF)).hasMessageContaining("storage.user");
  }
}
