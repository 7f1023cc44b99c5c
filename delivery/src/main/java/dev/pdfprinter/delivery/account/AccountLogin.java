package dev.pdfprinter.delivery.account;

import dev.pdfprinter.delivery.network.FailureCauses;
import dev.pdfprinter.delivery.network.ServerUrl;
import dev.pdfprinter.delivery.network.TrackedSockets;
import dev.pdfprinter.delivery.network.TrustedAuthorities;
import jakarta.mail.AuthenticationFailedException;
import jakarta.mail.MessagingException;
import jakarta.mail.Service;
import jakarta.mail.Session;
import java.io.IOException;
import java.time.Duration;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** An account whose settings were checked. It connects Jakarta Mail, and words the failures. */
public final class AccountLogin {
  private final String section;
  private final String keys;
  private final String protocol;
  private final ServerUrl url;
  private final @Nullable OAuthTokens tokens;
  private final @Nullable String secret;
  private final LoginGuard guard;
  private final TrustedAuthorities trust;
  private final Duration timeout;
  private final boolean implicitTls;
  private final boolean requireStartTls;
  private final boolean offerStartTls;

  /**
   * Checks the account. Nothing is contacted.
   *
   * @param protocol smtp or imap
   * @param keys what the account's settings begin with, for messages
   * @throws IllegalArgumentException with a sentence on the setting that is wrong
   */
  public AccountLogin(Account account, String protocol, String keys) {
    this.section = account.section;
    this.keys = keys;
    this.protocol = protocol;
    this.url =
        ServerUrl.parse(keys + ".url", account.url).withLogin(account.user, account.password);
    this.implicitTls = url.scheme().equals(protocol + "s");
    if (!implicitTls && !url.scheme().equals(protocol)) {
      throw new IllegalArgumentException(
          "%s.url must begin with %s:// or %<ss://, not %s://."
              .formatted(keys, protocol, url.scheme()));
    }
    this.timeout = account.timeout;
    this.secret = account.oauth == null ? url.password() : account.oauth.secret();
    this.guard = account.guard;
    this.trust = TrustedAuthorities.of(section + ".ca-file", account.caFile);
    this.tokens =
        account.oauth == null
            ? null
            : new OAuthTokens(account.oauth, section + ".oauth.token-url", trust, timeout);
    if ((url.user() == null) != (url.password() == null && tokens == null)) {
      throw new IllegalArgumentException(
          "%s.user goes together with %<s.password or %s.oauth: set both or neither."
              .formatted(keys, section));
    }
    this.requireStartTls = account.startTls == null ? !url.isLoopback() : account.startTls;
    // A relay on this machine often offers STARTTLS with a certificate that nobody could trust.
    this.offerStartTls = requireStartTls || (account.startTls == null && account.caFile != null);
  }

  /** The server. Printing it shows no secret. */
  public ServerUrl url() {
    return url;
  }

  /** What the keys of its URL and its login begin with, for messages. */
  public String keys() {
    return keys;
  }

  /** Whether there is no user to log in as. */
  public boolean isAnonymous() {
    return url.user() == null;
  }

  /** How long to wait for a reply. */
  public Duration timeout() {
    return timeout;
  }

  /** The source of one connection's sockets. */
  public TrackedSockets newSockets() {
    return implicitTls
        ? new TrackedSockets(trust.newContext().getSocketFactory()::createSocket)
        : new TrackedSockets();
  }

  /** A session for one connection, which will be made from these sockets. */
  public Session newSession(TrackedSockets sockets) {
    var properties = new Properties();
    String prefix = "mail." + protocol + ".";
    properties.put(prefix + "connectiontimeout", TrackedSockets.millis(timeout));
    properties.put(prefix + "timeout", TrackedSockets.millis(timeout));
    properties.put(prefix + "socketFactory", sockets);
    properties.put(prefix + "socketFactory.fallback", false);
    properties.put(prefix + "ssl.checkserveridentity", true);
    if (offerStartTls && !implicitTls) {
      properties.put(
          prefix + "ssl.socketFactory", sockets.layering(trust.newContext().getSocketFactory()));
      properties.put(prefix + "starttls.enable", true);
      properties.put(prefix + "starttls.required", requireStartTls);
    }
    if (tokens != null) {
      properties.put(prefix + "auth.mechanisms", "XOAUTH2");
    }
    return Session.getInstance(properties);
  }

  /**
   * Connects and logs in.
   *
   * @throws IOException with the cause and the remedy as its message
   */
  public void connect(Service service) throws IOException {
    if (isAnonymous()) {
      connect(service, null);
    } else {
      guard.logIn(url.accountName(), secret, current -> connect(service, current));
    }
  }

  private Service connect(Service service, @Nullable String current) throws IOException {
    int plainPort = protocol.equals("smtp") ? 25 : 143;
    int tlsPort = protocol.equals("smtp") ? 465 : 993;
    boolean oldToken = tokens != null && tokens.hasCurrent();
    try {
      service.connect(
          url.host(), url.portOr(implicitTls ? tlsPort : plainPort), url.user(), proof(current));
      return service;
    } catch (MessagingException e) {
      if (tokens != null && e instanceof AuthenticationFailedException) {
        tokens.forget();
      }
      // A token that was kept may have been revoked, which says nothing of the next.
      throw isRefusal(e) && !oldToken
          ? new LoginRefusedException(explain(e), e)
          : new IOException(explain(e), e);
    }
  }

  /** Jakarta Mail throws the same for "not now", and for a line that broke during the login. */
  private boolean isRefusal(MessagingException failure) {
    String reply = String.valueOf(failure.getMessage());
    return failure instanceof AuthenticationFailedException
        && (protocol.equals("smtp")
            ? reply.startsWith("5")
            : !reply.matches("(?s).*\\[(UNAVAILABLE|INUSE|LIMIT|SERVERBUG)].*"));
  }

  private @Nullable String proof(@Nullable String current) throws IOException {
    try {
      return tokens == null ? current : tokens.current(String.valueOf(current));
    } catch (IOException e) {
      String message =
          "the OAuth server gave no token: "
              + FailureCauses.ofConnecting(e, section + ".oauth.token-url", section + ".ca-file")
                  .orElse(
                      FailureCauses.describe(e)
                          + ". Check the settings under "
                          + section
                          + ".oauth.");
      throw e instanceof LoginRefusedException
          ? new LoginRefusedException(message, e)
          : new IOException(message, e);
    }
  }

  private String explain(MessagingException failure) {
    String cause = FailureCauses.describe(failure);
    if (failure instanceof AuthenticationFailedException && !cause.matches("(4\\d\\d|\\[EOF).*")) {
      return "it refused the login (%s). Check %s.user and %s."
          .formatted(
              FailureCauses.oneLine(String.valueOf(failure.getMessage())),
              keys,
              tokens == null ? keys + ".password" : "the application's rights to that mailbox");
    } else if (cause.contains("STARTTLS") && cause.contains("required")) {
      return "it does not offer STARTTLS. Use a port that does, or %ss://, or on a network that"
              .formatted(protocol)
          + " you trust set "
          + section
          + ".starttls to false.";
    }
    return FailureCauses.ofConnecting(failure, keys + ".url", section + ".ca-file")
        .orElse("it takes no connection (%s). Check the server and %s.url.".formatted(cause, keys));
  }
}
