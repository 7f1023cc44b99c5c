package dev.pdfprinter.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import org.junit.jupiter.api.Test;

class MinioServerTest {
  @Test
  void comesBackOnTheSamePortAfterACrash() throws IOException {
    try (var server = MinioServer.startPrivate()) {
      server.crash();
      assertThatThrownBy(() -> anonymousStatus(server)).isInstanceOf(ConnectException.class);

      server.start();
      assertThat(anonymousStatus(server)).isEqualTo(HttpURLConnection.HTTP_FORBIDDEN);
    }
  }

  private static int anonymousStatus(MinioServer server) throws IOException {
    return ((HttpURLConnection) server.endpoint().toURL().openConnection()).getResponseCode();
  }
}
