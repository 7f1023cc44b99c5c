package dev.pdfprinter.delivery.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import jakarta.mail.internet.InternetAddress;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann@example.com,bob@example.com",
        " ann@example.com ; bob@example.com; ",
        "ann@example.com bob@example.com",
        "ann@example.com\tbob@example.com\u00a0",
        ",ann@EXAMPLE.com,,bob@example.com, Ann@example.com",
        "Ann Lee <ann@example.com> J. R. Bob (Sales) <bob@example.com>",
        "\"Lee, Ann; <x@example.com>\" <ann@example.com>; < bob@example.com >",
        "ann@example.com (Ann, Sales), mailto:bob@example.com",
        "'ann@example.com'; bob@example.com <bob@example.com>",
        "ann@example.com Bob O'Neil <bob@example.com>"
      })
  void readsListsAsPeopleTypeThem(String text) throws Exception {
    assertThat(Address.parseList(text))
        .extracting(Address::mailbox)
        .containsExactly("ann@example.com", "bob@example.com");
  }

  @Test
  void keepsNamesAndLocalPartsAndEncodesDomains() throws Exception {
    assertThat(Address.parseList("Zoë Müller <Zoë.O'Neil+x@Bücher.example>; root@localhost"))
        .containsExactly(
            new Address("Zoë.O'Neil+x@xn--bcher-kva.example", "Zoë Müller"),
            new Address("root@localhost", null));
    assertThat(Address.parseList(" ; ")).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ann",
        "ann@",
        "@example.com",
        "ann@example",
        "ann@example,com",
        "ann@example..com",
        "ann@example.com.",
        "ann@-example.com",
        "ann..lee@example.com",
        "ann lee@example.com",
        "ann @ example.com",
        "ann@bob@example.com",
        "ann@straße.example",
        "ann\u200b@example.com",
        "Lee, Ann <ann@example.com>",
        "bob@example.com <ann@example.com>",
        "Ann <ann@example.com",
        "\"Ann <ann@example.com>",
        "<>",
        "ann@example.com\nbob@example.com",
        "ann@example.com\r\nBcc: eve@example.com",
        "\"Ann\r\n\" <ann@example.com>"
      })
  void refusesWhatIsMalformedOrAmbiguous(String text) {
    assertThatExceptionOfType(BadAddressException.class)
        .isThrownBy(() -> Address.parseList("ok@example.com, " + text))
        .withMessageNotContainingAny("\r", "\n");
  }

  @Test
  void refusesEndlessTextWithAShortMessage() {
    for (String start : List.of("", "\"", "<", "(", "a@")) {
      assertThatExceptionOfType(BadAddressException.class)
          .isThrownBy(() -> Address.parseList(start + "a.\\b ".repeat(100_000)))
          .matches(e -> e.getMessage().length() < 400);
    }
  }

  @Property(seed = "7", tries = 2000)
  void whatIsAcceptedReadsTheSameToAnotherParser(@ForAll("typing") String text) throws Exception {
    List<Address> addresses;
    try {
      addresses = Address.parseList(text);
    } catch (BadAddressException refused) {
      return;
    }
    assertThat(InternetAddress.parseHeader(HeaderText.addresses(addresses), true))
        .extracting(read -> new Address(read.getAddress(), read.getPersonal()))
        .containsExactlyElementsOf(addresses);
  }

  @Provide
  Arbitrary<String> typing() {
    return Arbitraries.of(
            "a@example.com", "<b@example.com>", " ", ",", ";", "\"", "\\", "é", "x", "=?", "(", ")")
        .list()
        .ofMaxSize(7)
        .map(pieces -> String.join("", pieces));
  }
}
