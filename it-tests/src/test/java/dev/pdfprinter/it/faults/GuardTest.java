package dev.pdfprinter.it.faults;

import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuardTest {
  @ParameterizedTest
  @EnumSource
  void theLineToTakeOutIsStillInTheSource(Guard guard) {
    assertThatCode(guard::sourceWithout).doesNotThrowAnyException();
  }
}
