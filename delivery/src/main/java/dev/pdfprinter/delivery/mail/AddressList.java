package dev.pdfprinter.delivery.mail;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads address lists. Jakarta Mail's parser takes a semicolon for the end of a group and lets
 * stray words pass for addresses. This one refuses whatever has two readings.
 */
final class AddressList {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u2028\\u2029&&[^\\t]]");
  private static final Pattern TOKEN =
      Pattern.compile(
          """
          \\h++
          | (?<separator> [,;] )
          | "(?<quoted> (?: [^"\\\\]++ | \\\\. )*+ )"
          | <(?<angled> [^<>]*+ )>
          | (?<comment> \\( [^()]*+ \\) )
          | (?<word> [^\\h,;"<>()]++ )
          """,
          Pattern.COMMENTS);

  /** Outlook copies addresses in single quotes. */
  private static final Pattern IN_SINGLE_QUOTES = Pattern.compile("^'(.*)'$");

  private static final Pattern MAILTO = Pattern.compile("(?i)^mailto:");

  private final Map<String, Address> found = new LinkedHashMap<>();
  private final List<String> nameWords = new ArrayList<>();

  /** A bare address that may yet prove to be the name of the one in brackets after it. */
  private @Nullable String bare;

  private AddressList() {}

  static List<Address> parse(String text) throws BadAddressException {
    if (text.isBlank()) {
      return List.of();
    } else if (CONTROL.matcher(text).find()) {
      throw new BadAddressException(
          quote(text) + " holds a line break or control character. Separate addresses by commas.");
    }
    var list = new AddressList();
    Matcher token = TOKEN.matcher(text);
    for (int at = 0; at < text.length(); at = token.end()) {
      if (!token.region(at, text.length()).lookingAt()) {
        throw malformed(text, "its %c has no partner".formatted(text.charAt(at)));
      }
      list.take(token);
    }
    list.endEntry();
    return List.copyOf(list.found.values());
  }

  static String quote(String text) {
    String start = HeaderText.shortened(text, 120);
    String shown = start.replace("\r", "\\r").replace("\n", "\\n");
    return "'" + CONTROL.matcher(shown).replaceAll("?") + (start.equals(text) ? "'" : "...'");
  }

  private void take(Matcher token) throws BadAddressException {
    String word = token.group("word");
    if (token.group("separator") != null) {
      endEntry();
    } else if (token.group("angled") != null) {
      takeAngled(token.group("angled").strip());
    } else if (token.group("quoted") != null) {
      takeNameWord(token.group("quoted").replaceAll("\\\\(.)", "$1"));
    } else if (token.group("comment") != null && !nameWords.isEmpty()) {
      takeNameWord(token.group("comment"));
    } else if (word != null && word.contains("@") && !word.equals("@")) {
      if (!nameWords.isEmpty()) {
        throw malformed(
            String.join(" ", nameWords) + " " + word, "after a name, the address goes in < and >");
      }
      addBare();
      bare = word;
    } else if (word != null) {
      takeNameWord(word);
    }
  }

  private void takeNameWord(String word) throws BadAddressException {
    addBare();
    nameWords.add(word);
  }

  private void takeAngled(String mailbox) throws BadAddressException {
    if (bare != null && !bare.replaceAll("^'|'$", "").equalsIgnoreCase(mailbox)) {
      throw malformed(
          bare + " <" + mailbox + ">", "it could be one or two, and needs a comma or quotes");
    }
    bare = null;
    add(mailbox, String.join(" ", nameWords));
    nameWords.clear();
  }

  private void endEntry() throws BadAddressException {
    if (!nameWords.isEmpty()) {
      throw malformed(
          String.join(" ", nameWords), "it has no @, and a name with a comma needs double quotes");
    }
    addBare();
  }

  private void addBare() throws BadAddressException {
    if (bare != null) {
      add(IN_SINGLE_QUOTES.matcher(bare).replaceFirst("$1"), "");
      bare = null;
    }
  }

  private void add(String mailbox, String name) throws BadAddressException {
    try {
      var address = new Address(MAILTO.matcher(mailbox).replaceFirst(""), name);
      found.putIfAbsent(address.mailbox().toLowerCase(Locale.ROOT), address);
    } catch (IllegalArgumentException e) {
      throw malformed(mailbox, String.valueOf(e.getMessage()));
    }
  }

  private static BadAddressException malformed(String text, String why) {
    return new BadAddressException(
        "%s is not a mail address: %s. Write name@example.com or Name <name@example.com>."
            .formatted(quote(text), why));
  }
}
