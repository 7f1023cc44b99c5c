package dev.pdfprinter.render.input;

import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands before the markup: a byte order mark, blank lines and the declaration. In text that
 * is already decoded, none of them means anything.
 */
final class Prolog {
  private static final Pattern START =
      Pattern.compile(
          """
          [\\uFEFF\\s]*+
          (?<declaration><\\?xml
            \\s+version\\s*=\\s*["']1\\.\\d["']
            (?:\\s+encoding\\s*=\\s*["'](?<encoding>[\\w.:-]*)["'])?
            (?:\\s+standalone\\s*=\\s*["'](?:yes|no)["'])?
            \\s*\\?>)?
          """,
          Pattern.COMMENTS);

  private final String text;
  private final Matcher start;

  Prolog(String text) {
    this.text = text;
    this.start = START.matcher(text);
    if (!start.lookingAt()) {
      throw new AssertionError("The pattern matches the empty string");
    }
  }

  /** The text with its prolog blanked out, so that line numbers stay those of the user's file. */
  Reader blankedOut() throws IOException {
    char[] blanks = text.substring(0, start.end()).toCharArray();
    for (int i = 0; i < blanks.length; i++) {
      if (blanks[i] != '\n' && blanks[i] != '\r') {
        blanks[i] = ' ';
      }
    }
    var rest = new StringReader(text);
    long skipped = rest.skip(blanks.length);
    var whole = new PushbackReader(rest, (int) skipped + 1);
    whole.unread(blanks);
    return whole;
  }

  /** The text, changed no more than it takes to be well-formed when written in UTF-8. */
  String forUtf8() {
    if (start.group("declaration") == null) {
      return text.substring(start.end());
    }
    String encoding = start.group("encoding");
    if (encoding == null || encoding.equalsIgnoreCase("UTF-8")) {
      return text.substring(start.start("declaration"));
    }
    return text.substring(start.start("declaration"), start.start("encoding"))
        + "UTF-8"
        + text.substring(start.end("encoding"));
  }
}
