package dev.pdfprinter.app.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pdfprinter.app.settings.Settings;
import dev.pdfprinter.app.settings.SettingsException;
import dev.pdfprinter.queue.QueueException;
import dev.pdfprinter.queue.database.Database;
import dev.pdfprinter.queue.schema.Schema;
import dev.pdfprinter.testservers.Engine;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueueDatabaseTest {
  @ParameterizedTest
  @ValueSource(strings = {"new/data", "with space", "what?x=1&y=#2", "100%25"})
  void theEmbeddedQueueIsMadeInTheDataFolder(String name, @TempDir Path folder) {
    var settings = Settings.of(Map.of("data-dir", folder.resolve(name).toString()));

    try (Database database = QueueDatabase.open(settings)) {
      new Schema(database).requireCurrent();
    }

    assertThat(folder.resolve(name).resolve("queue.db")).isNotEmptyFile();
  }

  @Test
  void anyOtherDatabaseWaitsToBeMigrated() {
    String url = Engine.SQLITE.shared().newDatabase().url();
    var settings = Settings.of(Map.of("db.url", url, "queue.lease", "7s"));
    assertThatThrownBy(() -> QueueDatabase.open(settings)).isInstanceOf(QueueException.class);

    try (Database database = QueueDatabase.openUnchecked(settings)) {
      new Schema(database).migrate();
    }

    try (Database database = QueueDatabase.open(settings)) {
      assertThat(database.settings().stallLimit()).isEqualTo(Duration.ofSeconds(7));
    }
  }

  @Test
  void anUnknownKindOfDatabaseIsAWrongSetting() {
    var settings = Settings.of(Map.of("db.url", "postgres://me:hunter2@127.0.0.1/printer"));

    assertThatThrownBy(() -> QueueDatabase.open(settings))
        .isInstanceOf(SettingsException.class)
        .hasMessageContainingAll("db.url", "jdbc:postgresql:")
        .hasMessageNotContaining("hunter2");
  }
}
