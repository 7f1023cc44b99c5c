package dev.pdfprinter.it.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The fault tests mean something only if these signals arrive. */
class SandboxIT {
  private static final List<String> WAITS =
      List.of("sh", "-c", "echo ready; read -r line; echo \"got $line\"");

  @AutoClose final Sandbox sandbox = new Sandbox();

  @Test
  void runsThePackagedProgram() {
    assertThat(sandbox.run("--version").succeeded().lines())
        .containsExactly("pdf-printer " + System.getProperty("project.version"));
  }

  @Test
  void terminatesAndKills() {
    assertThat(sandbox.startCommand(WAITS).terminate().awaitExit().status()).isEqualTo(143);

    RunningProgram killed = sandbox.startCommand(WAITS);
    killed.kill();
    assertThat(killed.awaitExit().status()).isEqualTo(137);
  }

  @Test
  void aFrozenProcessDoesNothingUntilItThaws() {
    RunningProgram program = sandbox.startCommand(WAITS).awaitOutput("ready");

    program.freeze();
    program.input("it\n");
    await().during(Duration.ofMillis(300)).until(program::isAlive);
    program.thaw();

    assertThat(program.awaitExit().succeeded().out()).contains("got it");
  }

  @Test
  void closingLeavesNothingBehind() throws IOException {
    var other = new Sandbox();
    RunningProgram program = other.startCommand(WAITS);
    program.freeze();

    other.close();

    assertThat(program.isAlive()).isFalse();
    assertThat(other.folder()).doesNotExist();
  }
}
