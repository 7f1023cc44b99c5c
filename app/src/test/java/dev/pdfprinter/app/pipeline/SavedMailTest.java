package dev.pdfprinter.app.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SavedMailTest {
  /** As users have it in their tables. Never change this text: add another beside it. */
  private static final String VERSION_1 =
      """
      {"version":1,"store_only":false,"to":"a@example.com","cc":"","bcc":"b@example.com",\
      "from":null,"reply_to":"c@example.com","subject":"Grüße","text":"Hello\\n","html":null,\
      "attachment_name":"1.pdf","source_name":"1.xml"}""";

  private static final SavedMail WORDING =
      new SavedMail(
          1,
          false,
          "a@example.com",
          "",
          "b@example.com",
          null,
          "c@example.com",
          "Grüße",
          "Hello\n",
          null,
          "1.pdf",
          "1.xml");

  @Test
  void storedFormIsWrittenAndReadBack() {
    assertThat(WORDING.toJson()).isEqualTo(VERSION_1);
    assertThat(SavedMail.fromJson(VERSION_1)).contains(WORDING);
  }

  @Test
  void laterOrDamagedFormIsNotGuessedAt() {
    assertThat(SavedMail.fromJson(VERSION_1.replace(":1,", ":2,"))).isEmpty();
    assertThat(SavedMail.fromJson("{")).isEmpty();
    assertThat(SavedMail.fromJson("")).isEmpty();
  }

  @Test
  void recipientsColumnReplacesEveryListOfTheType() throws Exception {
    assertThat(Addressees.of(null, WORDING).mailboxes())
        .containsExactly("a@example.com", "b@example.com");
    assertThat(Addressees.of(" x@example.com; X@example.com\n", WORDING).mailboxes())
        .containsExactly("x@example.com");
  }
}
