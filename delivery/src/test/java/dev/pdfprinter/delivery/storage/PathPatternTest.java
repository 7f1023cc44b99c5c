package dev.pdfprinter.delivery.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.pdfprinter.delivery.storage.PathPattern.Facts;
import java.time.Instant;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathPatternTest {
  private static final PathPattern.Facts JOB_42 =
      new PathPattern.Facts(42, Instant.parse("2026-03-31T10:00:00Z"), "letter", "A/1", null);
  private static final String DIGEST = "0123456789abcdef".repeat(4);
  private static final Instant LATE_EVENING = Instant.parse("2026-03-31T23:30:00Z");

  @ParameterizedTest
  @CsvSource({
    "INV-7, 42-INV-7",
    "2026/0042, 42-2026-0042",
    "../x, 42-x",
    "a%20b*, 42-a-20b",
    "請求書, 42",
    "請求書 ２０２６, 42-2026",
    "Číslo 7.1, 42-Cislo-7.1",
    ", 42"
  })
  void anyReferenceGivesASafeName(String reference, String name) {
    var job = new Facts(42, LATE_EVENING, "ubl", reference, null);

    assertThat(PathPattern.parse(PathPattern.DEFAULT).pathOf(job, DIGEST))
        .isEqualTo("2026/03/31/" + name + "-0123456789ab.pdf");
  }

  @ParameterizedTest
  @CsvSource({
    "customers/Müller AG/INV-7.pdf, customers/Muller-AG/INV-7-42",
    "/../..\\etc//con/x, etc/_con/x-42",
    "請求書, 42"
  })
  void aDocumentsOwnPathStaysInTheStore(String wanted, String path) {
    assertThat(PathPattern.chosenPath(wanted, JOB_42, DIGEST))
        .isEqualTo(path + "-0123456789ab.pdf");
  }

  @Test
  void fillsInEveryField() {
    var pattern = PathPattern.parse("{type}/{batch}/day={date}/{reference}/{id}.pdf");

    assertThat(pattern.pathOf(new Facts(42, LATE_EVENING, "ubl", "con", null), DIGEST))
        .isEqualTo("ubl/_/day=2026-03-31/_con/42-0123456789ab.pdf");
  }

  @ParameterizedTest
  @CsvSource({
    "{reference}, must hold {id}",
    "{id}-{customer}, no field {customer}",
    "../{id}, relative path",
    "/{id}, relative path",
    "{id} {reference, relative path"
  })
  void refusesABadPattern(String pattern, String cause) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PathPattern.parse(pattern))
        .withMessageContaining(cause);
  }

  @Property(seed = "7", tries = 500)
  void noTextLeavesItsFolder(
      @ForAll String reference, @ForAll @CharRange(from = ' ', to = '0') String batch) {
    var pattern = PathPattern.parse("{batch}/{reference}{batch}/{reference}.{id}");
    String path = pattern.pathOf(new Facts(1, LATE_EVENING, "ubl", reference, batch), DIGEST);

    assertThat(SafeNames.isSafePath(path)).as(path).isTrue();
    assertThat(path.split("/")).hasSize(3);
    assertThat(PathPattern.chosenPath(reference + batch, JOB_42, DIGEST))
        .matches(SafeNames::isSafePath);
  }

  @Test
  void chosenPathMayHoldFields() {
    assertThat(PathPattern.chosenPath("letters/{year}/{id}-{reference}", JOB_42, DIGEST))
        .isEqualTo("letters/2026/42-A-1-0123456789ab.pdf");
    assertThat(PathPattern.chosenPath("{type}/{customer}", JOB_42, DIGEST))
        .isEqualTo("letter/customer-42-0123456789ab.pdf");
  }
}
