package dev.pdfprinter.app.mail;

import dev.pdfprinter.delivery.mail.Address;
import dev.pdfprinter.delivery.mail.BadAddressException;
import dev.pdfprinter.queue.Effect;
import dev.pdfprinter.render.job.MailWording;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whom a job's mail goes to. */
record Addressees(List<Address> to, List<Address> cc, List<Address> bcc) {
  private static final Pattern WORD = Pattern.compile("\\p{Alpha}{1,20}");

  /** Whether the job is to be stored without a mail. Addresses in the column outrank the type. */
  static boolean areNobody(@Nullable String column, MailCheckpoint saved) {
    return isEmpty(column) ? saved.storeOnly() : "none".equals(stripped(column));
  }

  /** Whether the column holds a word such as None or NULL, as programs write a missing value. */
  static boolean isStrayWord(@Nullable String column) {
    return WORD.matcher(stripped(column)).matches();
  }

  /** The column replaces the type's copies too, so that it alone says who gets the mail. */
  static Addressees of(@Nullable String column, MailWording wording) throws BadAddressException {
    if (!isEmpty(column)) {
      return new Addressees(Address.parseList(stripped(column)), List.of(), List.of());
    }
    return new Addressees(
        Address.parseList(wording.to()),
        Address.parseList(wording.cc()),
        Address.parseList(wording.bcc()));
  }

  private static boolean isEmpty(@Nullable String column) {
    return stripped(column).isEmpty();
  }

  private static String stripped(@Nullable String column) {
    return column == null ? "" : column.strip();
  }

  /** Each person once, even if named in several lists. */
  List<String> mailboxes() {
    Set<String> seen = new HashSet<>();
    return Stream.of(to, cc, bcc)
        .flatMap(List::stream)
        .map(Address::mailbox)
        .filter(mailbox -> seen.add(Effect.keyOf(mailbox)))
        .toList();
  }
}
