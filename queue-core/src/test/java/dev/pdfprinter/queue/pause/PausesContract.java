package dev.pdfprinter.queue.pause;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.tuple;

import dev.pdfprinter.queue.QueueContract;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

public abstract class PausesContract extends QueueContract {
  @Test
  void pauseIsListedWithItsAuthorUntilResumed() {
    var pauses = new Pauses(database);

    assertThat(pauses.pause("März's", "MAIL", "night shift")).isTrue();
    assertThat(pauses.pause("März's", "MAIL", "day shift")).isFalse();
    assertThat(pauses.pause(null, Pause.ALL, "day shift")).isTrue();
    assertThat(pauses.resume(null, "MAIL", "day shift")).isFalse();
    assertThat(pauses.resume(null, Pause.ALL, "day shift")).isTrue();

    assertThat(pauses.list())
        .extracting(Pause::batch, Pause::scope, Pause::pausedBy)
        .containsExactly(tuple("März's", "MAIL", "night shift"));
    assertThat(values("SELECT kind AS v FROM job_event ORDER BY id"))
        .containsExactly("PAUSED", "PAUSED", "RESUMED");
  }

  @Test
  void resumeReleasesOnlyWhatNoOtherPauseHolds() {
    var pauses = new Pauses(database);
    long resumed = insert("<a/>", "batch", "a", "lane", -1);
    long stored = insert("<a/>", "batch", "a", "lane", -2);
    long held = insert("<b/>", "batch", "b", "lane", -1);
    pauses.pause("a", Pause.ALL, "operator");
    pauses.pause("b", Pause.ALL, "operator");

    pauses.resume("a", Pause.ALL, "operator");

    assertThat(column(resumed, "lane")).isEqualTo("0");
    assertThat(column(stored, "lane")).isEqualTo("1");
    assertThat(column(held, "lane")).isEqualTo("-1");
  }

  @Test
  void ofManyWhoPauseAtOnceOneIsFirstAndNoneFails() throws Exception {
    var pauses = new Pauses(database);
    ExecutorService threads = Executors.newFixedThreadPool(4);
    try {
      for (int round = 0; round < 20; round++) {
        String batch = "batch " + round;
        Callable<Boolean> pause = () -> pauses.pause(batch, "MAIL", "operator");
        List<Boolean> first = new ArrayList<>();
        for (Future<Boolean> answer : threads.invokeAll(Collections.nCopies(4, pause))) {
          first.add(answer.get());
        }
        assertThat(first).containsOnlyOnce(true);
      }
    } finally {
      threads.shutdown();
    }
  }

  @Test
  void starIsNotTakenForTheWholeQueue() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Pauses(database).pause("*", Pause.ALL, "operator"));
  }
}
