package dev.pdfprinter.app.settings;

import java.util.Optional;

/** How mail is sent. With no URL it goes to a folder under the data directory. */
public record MailKeys(
    Optional<Url> url,
    Optional<String> from,
    Optional<String> user,
    Optional<Secret> password,
    Optional<String> rate,
    Optional<Integer> connections,
    Optional<String> redirectTo) {
  static MailKeys read(Values values) {
    return new MailKeys(
        values.url("mail.url"),
        values.text("mail.from"),
        values.text("mail.user"),
        values.secret("mail.password"),
        values.text("mail.rate"),
        values.find("mail.connections", Format.COUNT),
        values.text("mail.redirect-to"));
  }
}
