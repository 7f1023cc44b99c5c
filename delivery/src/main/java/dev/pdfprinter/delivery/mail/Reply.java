package dev.pdfprinter.delivery.mail;

import dev.pdfprinter.delivery.mail.SendResult.Kind;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An SMTP server's answer to one step of a mail, and what a refusal means. */
record Reply(Step step, int code, String text) {
  enum Step {
    MAIL,
    RCPT,
    DATA,
    DOT
  }

  /** Shutting down, password to be changed, TLS or login unavailable, login required. */
  private static final Set<Integer> SERVER_TROUBLE = Set.of(421, 432, 454, 530);

  private static final Pattern THROTTLE =
      Pattern.compile(
          """
            ^5\\d\\d.5\\.4\\.5\\b                    # Gmail: the day's limit
          | limit.exceeded.for.customer            # Gmail's relay: the domain's limit
          | ^554.5\\.2\\.[02]\\b.*QuotaExceeded      # Microsoft 365: the sender's quota
          | ^550.5\\.2\\.25[1-5]\\b                  # Microsoft 365: the sender is throttled
          | ^550.5\\.7\\.23[23]\\b                   # Microsoft 365: the tenant's limit
          | ^4\\d\\d.4\\.3\\.[12]\\b                 # The server is full, or takes no mail
          | ^4.*(?i: rate.?limit | throttl | too.many.(?:messages|e?mails)
                   | sending.(?:quota|limit|rate) | server.busy )
          """,
          Pattern.COMMENTS);
  private static final Pattern SENDER_NOT_ALLOWED =
      Pattern.compile("SendAsDenied|^5\\d\\d.5\\.7\\.60\\b|Sender address rejected");
  private static final Pattern TOO_LARGE = Pattern.compile("^5\\d\\d.5\\.3\\.4\\b|^552");
  private static final Pattern ADDRESS = Pattern.compile("\\S*@\\S*");

  boolean isPositive() {
    return step == Step.DATA ? code == 354 : code / 100 == 2;
  }

  boolean isRefusal() {
    return code >= 400 && code < 600;
  }

  /**
   * Judges a refusal.
   *
   * @param ownSender whether the sender is the configured one, which all mail shares
   * @param holdReplies the user's own words for an outage
   */
  Kind meaning(boolean ownSender, @Nullable Pattern holdReplies) {
    // Replies quote addresses, and a customer called throttle@ must not stop everyone's mail.
    String words = ADDRESS.matcher(text).replaceAll("");
    if (SERVER_TROUBLE.contains(code)
        || THROTTLE.matcher(words).find()
        || (holdReplies != null && holdReplies.matcher(text).find())
        || (ownSender && SENDER_NOT_ALLOWED.matcher(words).find())) {
      return Kind.OUTAGE;
    } else if (step == Step.RCPT && code == 552) {
      return Kind.TRY_LATER; // RFC 5321, 4.5.3.1.10: old servers mean "too many recipients".
    } else if (TOO_LARGE.matcher(text).find()) {
      return Kind.REFUSED;
    } else if (step == Step.MAIL && (code < 500 || ownSender)) {
      return Kind.OUTAGE;
    }
    return code < 500 ? Kind.TRY_LATER : Kind.REFUSED;
  }
}
