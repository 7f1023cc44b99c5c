package dev.pdfprinter.testservers.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pdfprinter.testservers.Certificate;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.net.Socket;

/** The server's end of a connection. It scans its own buffer, to cost a benchmark little. */
final class Line {
  private final byte[] buffer = new byte[64 * 1024];
  private Socket socket;
  private int start;
  private int end;

  Line(Socket socket) {
    this.socket = socket;
  }

  void beginTls(Certificate certificate) throws IOException {
    socket = certificate.serverContext().getSocketFactory().createSocket(socket, null, true);
  }

  void say(String reply) throws IOException {
    socket.getOutputStream().write((reply + "\r\n").getBytes(UTF_8));
  }

  String readCommand() throws IOException {
    int length = nextLine();
    start += length;
    return new String(buffer, start - length, length, UTF_8).strip();
  }

  /** Adds a line of the mail. Returns false at the final dot. */
  boolean readText(ByteArrayOutputStream mail) throws IOException {
    int length = nextLine();
    int from = start;
    start += length;
    if (buffer[from] != '.') {
      mail.write(buffer, from, length);
    } else if (length == 3 && buffer[from + 1] == '\r') {
      return false;
    } else {
      mail.write(buffer, from + 1, length - 1);
    }
    return true;
  }

  /** Reads until the buffer holds a whole line, and returns its length. */
  private int nextLine() throws IOException {
    for (int length = 0; ; length++) {
      if (start + length == end) {
        fill();
      }
      if (buffer[start + length] == '\n') {
        return length + 1;
      }
    }
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, start, buffer, 0, end - start);
    end -= start;
    start = 0;
    int size = socket.getInputStream().read(buffer, end, buffer.length - end);
    if (size <= 0) {
      throw new EOFException();
    }
    end += size;
  }
}
