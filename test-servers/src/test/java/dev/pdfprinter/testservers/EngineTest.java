package dev.pdfprinter.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EngineTest {
  @ParameterizedTest
  @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL"})
  void keepsCommittedTextThroughACrashAndARestart(Engine engine) {
    DatabaseLogin database;
    try (DatabaseServer server = engine.startPrivate()) {
      database = server.newDatabase();
      database.execute(
          "CREATE TABLE note (text varchar(20))", "INSERT INTO note VALUES ('Łódź😀')");
      assertThat(server.asAdministrator(database).column(timeZoneQuery(engine)))
          .containsAnyOf("Asia/Kathmandu", "+05:45");

      server.crash();
      assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
      server.start();
      server.restart();

      assertThat(database.column("SELECT text FROM note")).containsExactly("Łódź😀");
      assertThatThrownBy(() -> server.newDatabase().column("SELECT text FROM note"))
          .hasMessageContaining("note");
    }
    assertThatThrownBy(database::connect).isInstanceOf(SQLException.class);
  }

  @ParameterizedTest
  @EnumSource(names = {"SQLITE", "ORACLE", "SQL_SERVER"})
  void givesSeparateDatabases(Engine engine) {
    DatabaseLogin first = engine.shared().newDatabase();
    DatabaseLogin second = engine.shared().newDatabase();

    first.execute("CREATE TABLE note (id int)", "INSERT INTO note VALUES (1)");
    second.execute("CREATE TABLE note (id int)");

    assertThat(second.column("SELECT id FROM note")).isEmpty();
  }

  private static String timeZoneQuery(Engine engine) {
    return engine == Engine.POSTGRESQL ? "SHOW timezone" : "SELECT @@session.time_zone";
  }
}
