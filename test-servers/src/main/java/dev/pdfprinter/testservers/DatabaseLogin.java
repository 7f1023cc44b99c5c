package dev.pdfprinter.testservers;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The way into one database. On SQLite the user and the password are empty. */
public record DatabaseLogin(String url, String user, String password) {
  /** Opens a connection, which the caller closes. */
  public Connection connect() throws SQLException {
    return DriverManager.getConnection(url, user, password);
  }

  /** Runs statements, each in a transaction of its own. */
  public void execute(String... statements) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      for (String sql : statements) {
        statement.execute(sql);
      }
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Returns the first column of a query as text, with "null" for NULL. */
  public List<String> column(String query) {
    try (Connection connection = connect();
        Statement statement = connection.createStatement();
        ResultSet rows = statement.executeQuery(query)) {
      var values = new ArrayList<String>();
      while (rows.next()) {
        values.add(String.valueOf(rows.getString(1)));
      }
      return values;
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The same database, reached through a proxy to its server's port. */
  public DatabaseLogin through(FaultProxy proxy) {
    String proxied = url.replaceFirst(":" + proxy.targetPort() + "\\b", ":" + proxy.port());
    if (proxied.equals(url)) {
      throw new IllegalArgumentException("The proxy does not lead to " + url);
    }
    // Otherwise the driver sends a statement's text, even COMMIT, only once per connection.
    String options = url.startsWith("jdbc:postgresql:") ? "?prepareThreshold=0" : "";
    return new DatabaseLogin(proxied + options, user, password);
  }

  static String newName() {
    return "test_" + UUID.randomUUID().toString().substring(24);
  }

  boolean answers() throws SQLException {
    try (Connection connection = connect()) {
      return connection.isValid(10);
    }
  }
}
