package dev.pdfprinter.bench.pipeline;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.pdfprinter.testservers.mail.ReceivedMail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An SMTP server that costs as little as one can, since it shares the processors with what is
 * measured. It has one thread, and of most mails it looks only at the last five bytes. It lasts as
 * long as the JVM.
 */
final class MailSink {
  private static final long END_OF_MAIL = 0x0d0a2e0d0aL;
  private static final String EXTENSIONS =
      "250-example.com\r\n250-PIPELINING\r\n250-8BITMIME\r\n250 SMTPUTF8";

  private final Selector selector = Selector.open();
  private final ServerSocketChannel listener = ServerSocketChannel.open();
  private final ByteBuffer buffer = ByteBuffer.allocateDirect(256 * 1024);
  private final Thread thread = new Thread(this::serve, "mail-sink");
  private volatile Inbox inbox = new Inbox(0, 0);

  MailSink() throws IOException {
    listener
        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
        .configureBlocking(false);
    listener.register(selector, SelectionKey.OP_ACCEPT);
    thread.setDaemon(true);
    thread.start();
  }

  int port() {
    return listener.socket().getLocalPort();
  }

  String url() {
    return "smtp://127.0.0.1:" + port();
  }

  void deliverTo(Inbox inbox) {
    this.inbox = inbox;
  }

  Duration processorTime() {
    return Duration.ofNanos(ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
  }

  private void serve() {
    try {
      while (true) {
        selector.select(this::attend);
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private void attend(SelectionKey key) {
    try {
      if (key.attachment() instanceof Client client) {
        client.read();
      } else {
        SocketChannel channel = listener.accept();
        channel.setOption(StandardSocketOptions.TCP_NODELAY, true).configureBlocking(false);
        var client = new Client(channel);
        channel.register(selector, SelectionKey.OP_READ, client);
        client.say("220 example.com ESMTP\r\n");
      }
    } catch (IOException clientHasEnded) {
      key.cancel();
    }
  }

  private final class Client {
    private final SocketChannel channel;
    private String unfinishedCommand = "";
    private String recipient = "";
    private boolean inMail;
    private long lastBytes;
    private @Nullable ByteArrayOutputStream kept;

    Client(SocketChannel channel) {
      this.channel = channel;
    }

    void read() throws IOException {
      if (channel.read(buffer.clear()) < 0) {
        channel.close();
      } else if (inMail) {
        readMail(buffer.flip());
      } else {
        readCommands(unfinishedCommand + US_ASCII.decode(buffer.flip()));
      }
    }

    void say(String replies) throws IOException {
      channel.write(US_ASCII.encode(replies));
    }

    private void readCommands(String text) throws IOException {
      var replies = new StringBuilder();
      int start = 0;
      for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        replies.append(replyTo(text.substring(start, end))).append("\r\n");
        start = end + 1;
      }
      unfinishedCommand = text.substring(start);
      say(replies.toString());
    }

    private String replyTo(String command) {
      if (command.startsWith("RCPT")) {
        recipient = command.substring(command.indexOf('<') + 1, command.indexOf('>'));
      } else if (command.startsWith("DATA")) {
        inMail = true;
        kept = inbox.keeps(recipient) ? new ByteArrayOutputStream() : null;
        return "354 Go on";
      }
      return command.startsWith("EHLO")
          ? EXTENSIONS
          : command.startsWith("QUIT") ? "221 Bye" : "250 Ok";
    }

    /** A client waits for the reply to its final dot, so that is always the end of a read. */
    private void readMail(ByteBuffer part) throws IOException {
      for (int at = Math.max(0, part.limit() - 5); at < part.limit(); at++) {
        lastBytes = (lastBytes << 8 | Byte.toUnsignedLong(part.get(at))) & 0xff_ffff_ffffL;
      }
      if (kept != null) {
        var bytes = new byte[part.limit()];
        part.get(bytes);
        kept.writeBytes(bytes);
      }
      if (lastBytes == END_OF_MAIL) {
        inMail = false;
        lastBytes = 0;
        inbox.receive(
            recipient,
            kept == null ? null : new ReceivedMail("", List.of(recipient), kept.toByteArray()));
        say("250 Ok\r\n");
      }
    }
  }
}
