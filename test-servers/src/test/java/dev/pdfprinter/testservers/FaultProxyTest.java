package dev.pdfprinter.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class FaultProxyTest {
  private final DatabaseServer server = Engine.POSTGRESQL.shared();
  private final DatabaseLogin direct = server.newDatabase();
  @AutoClose private final FaultProxy proxy = FaultProxy.to(server.port());
  private final DatabaseLogin proxied = direct.through(proxy);

  @Test
  void cutsOpenConnectionsOnly() throws SQLException {
    try (Connection open = proxied.connect()) {
      proxy.cutAll();

      assertThat(open.isValid(30)).isFalse();
      assertThat(proxied.answers()).isTrue();
    }
  }

  @Test
  void refusesUntilResumed() throws SQLException {
    proxy.refuse();
    assertThatThrownBy(proxied::connect).hasRootCauseInstanceOf(ConnectException.class);

    proxy.resume();
    assertThat(proxied.answers()).isTrue();
  }

  @Test
  void staysSilentUntilResumed() throws SQLException {
    try (Connection open = proxied.connect();
        Statement statement = open.createStatement()) {
      open.setNetworkTimeout(Runnable::run, 200);
      proxy.goSilent();
      assertThatThrownBy(() -> statement.execute("SELECT 1"))
          .hasRootCauseInstanceOf(SocketTimeoutException.class);
    }

    proxy.resume();
    assertThat(proxied.answers()).isTrue();
  }

  @Test
  void losesTheReplyToACommitThatTookEffect() throws SQLException {
    direct.execute("CREATE TABLE note (id int)");
    try (Connection open = proxied.connect();
        Statement statement = open.createStatement()) {
      open.setAutoCommit(false);
      statement.execute("INSERT INTO note VALUES (1)");
      open.commit();
      var dropped = proxy.dropReplyTo("COMMIT\\b");
      statement.execute("INSERT INTO note VALUES (2)");

      assertThatThrownBy(open::commit).isInstanceOf(SQLException.class);
      assertThat(dropped.getCount()).isZero();
    }
    assertThat(proxied.column("SELECT id FROM note")).containsExactlyInAnyOrder("1", "2");
  }
}
