package dev.pdfprinter.testservers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  @Test
  void aKilledJvmLeavesNoServerAndNoFolder() throws IOException {
    Programs.require("PostgreSQL", "initdb", found -> true);
    Process jvm =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName())
            .start();
    int port = Integer.parseInt(jvm.inputReader(UTF_8).readLine());
    Path data = Path.of(jvm.inputReader(UTF_8).readLine());
    assertThat(data).isDirectory();

    jvm.toHandle().destroyForcibly();

    await("the folder is gone").atMost(Duration.ofMinutes(1)).until(() -> Files.notExists(data));
    assertThatThrownBy(() -> new Socket(Loopback.HOST, port).close())
        .isInstanceOf(ConnectException.class);
  }

  static final class Victim {
    public static void main(String[] args) throws IOException {
      DatabaseServer server = Engine.POSTGRESQL.shared();
      DatabaseLogin admin = server.asAdministrator(server.newDatabase());
      System.out.println(server.port());
      System.out.println(admin.column("SHOW data_directory").get(0));
      System.in.read();
    }
  }
}
