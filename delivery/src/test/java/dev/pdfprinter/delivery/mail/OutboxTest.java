package dev.pdfprinter.delivery.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pdfprinter.delivery.account.Account;
import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutboxTest extends MailerContract {
  private static final Pattern TRACE =
      Pattern.compile("(?s)Return-Path: <(.*?)>\r\nEnvelope-To: (.*?)\r\n(?! )(.*)");

  @TempDir Path folder;

  @Override
  Account account() {
    return new Account("file:" + folder);
  }

  @Override
  List<ReceivedMail> received() {
    File[] files = folder.toFile().listFiles((any, name) -> name.endsWith(".eml"));
    return Arrays.stream(files).map(OutboxTest::read).toList();
  }

  @AfterEach
  void noDraftIsLeft() {
    assertThat(folder).isDirectoryNotContaining("glob:**.part");
  }

  @Test
  void aFolderThatCannotBeWrittenIsAnOutage() throws IOException {
    var blocked = open(new Account(Files.createFile(folder.resolve("file")).toString()));

    assertThat(kinds(send(blocked, ANN))).containsExactly(SendResult.Kind.OUTAGE);
    assertThat(marks).isEmpty();
    assertThatThrownBy(blocked::probe).hasMessageContaining("is in the way");
  }

  private static ReceivedMail read(File file) {
    try {
      Matcher parts = TRACE.matcher(Files.readString(file.toPath()));
      assertThat(parts.matches()).isTrue();
      var recipients = List.of(parts.group(2).split(",\\s+"));
      return new ReceivedMail(parts.group(1), recipients, parts.group(3).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
