package dev.pdfprinter.app.settings;

import java.util.Optional;

/** Where documents are stored. With no URL it is a folder under the data directory. */
public record StorageKeys(
    Optional<Url> url, Optional<Url> endpoint, Optional<String> user, Optional<Secret> password) {
  static StorageKeys read(Values values) {
    return new StorageKeys(
        values.url("storage.url"),
        values.url("storage.endpoint"),
        values.text("storage.user"),
        values.secret("storage.password"));
  }
}
