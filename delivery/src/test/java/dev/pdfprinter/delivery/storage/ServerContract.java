package dev.pdfprinter.delivery.storage;

import dev.pdfprinter.delivery.storage.StorageException.Kind;
import dev.pdfprinter.testservers.FaultProxy;
import java.time.Duration;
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
  void aWrongLoginIsAnOutageThatNamesTheSettings() {
    var stranger = open(settings().login("stranger", "wrong-secret"));

    assertFails(Kind.OUTAGE, () -> stranger.put(PATH, PDF)).hasMessageContaining("storage.user");
  }
}
