package dev.pdfprinter.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SuspectsTest {
  private final Suspects suspects = new Suspects();

  @Test
  void aQuotaThatReopensAndClosesAgainBlamesNoneOfTheBacklog() {
    List<String> backlog = IntStream.range(0, 30).mapToObj(n -> "<" + n + ">").toList();

    for (int window = 0; window < 3; window++) {
      for (int round = 0; round < 3; round++) {
        assertThat(backlog).noneMatch(suspects::isAtFault);
      }
      suspects.noteAccepted();
    }
  }

  @Test
  void severalMailsThatAlwaysFailStayAtFaultWhenNoOtherIsLeft() {
    for (String poison : List.of("<a>", "<b>")) {
      assertThat(suspects.isAtFault(poison)).isFalse();
      suspects.noteAccepted();
    }

    assertThat(List.of("<a>", "<b>", "<a>", "<b>", "<b>")).allMatch(suspects::isAtFault);
  }
}
