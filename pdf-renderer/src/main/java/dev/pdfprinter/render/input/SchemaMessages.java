package dev.pdfprinter.render.input;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Words faults in XML, most of them from the JDK parser's messages, for someone who does not know
 * the schema standard.
 */
public final class SchemaMessages {
  private static final int LONGEST_VALUE = 60;
  private static final int MOST_CHOICES = 12;
  private static final int LONGEST_MESSAGE = 600;

  private static final Pattern NAMESPACE = Pattern.compile("\"([^\"]*)\":");

  private static final Pattern WILDCARD = Pattern.compile("WC\\[([^\\]]*)\\]");
  private static final Map<String, String> FORMS =
      Map.of(
          "decimal", "a number such as 1234.56, with a point and no grouping or currency sign",
          "double", "a number such as 1234.56, with a point and no grouping",
          "integer", "a whole number such as 1234",
          "date", "a date such as 2026-11-30",
          "dateTime", "a date and time such as 2026-11-30T14:05:00",
          "time", "a time such as 14:05:00",
          "gYearMonth", "a month such as 2026-11",
          "boolean", "true or false",
          "base64Binary", "Base64 text");

  private record Rule(Pattern pattern, Function<Matcher, String> wording) {
    Rule(String pattern, Function<Matcher, String> wording) {
      this(Pattern.compile(pattern, Pattern.DOTALL), wording);
    }
  }

  private static final List<Rule> RULES =
      List.of(
          new Rule(
              "Invalid content was found starting with element '\\{?(.*?)\\}?'\\. One of '\\{(.*)\\}' is expected\\.",
              said -> misplaced(said.group(1), said.group(2))),
          new Rule(
              "Invalid content was found starting with .* No child element is expected.*",
              said -> "this element is not allowed here. Expected the end of its parent."),
          new Rule(
              "The content of element '.*?' is not complete\\. One of '\\{(.*)\\}' is expected\\.",
              said -> "an element is missing. Expected " + choices(said.group(1)) + "."),
          new Rule(
              "'(.*)' is not a valid value (?:for|of union type) '(.*)'\\.",
              said -> refused(said.group(1), form(said.group(2)))),
          new Rule(
              "Value '(.*)' is not facet-valid with respect to enumeration '\\[(.*)\\]'.*",
              said -> refused(said.group(1), choices(said.group(2)))),
          new Rule(
              "Value '(.*)' is not facet-valid with respect to pattern '(.*)' for type '(.*)'\\.",
              said -> refused(said.group(1), patterned(said.group(3), said.group(2)))),
          new Rule(
              "Value '.*' with length = '0' is not facet-valid with respect to minLength.*",
              said -> "it is empty. Expected some text."));

  private SchemaMessages() {}

  static String ofInvalid(String message) {
    String said = message.replaceFirst("^cvc-[\\w.-]+: ", "");
    for (Rule rule : RULES) {
      Matcher match = rule.pattern().matcher(said);
      if (match.matches()) {
        return rule.wording().apply(match);
      }
    }
    return shortened(WILDCARD.matcher(said).replaceAll(SchemaMessages::wildcard), LONGEST_MESSAGE);
  }

  static String ofMalformed(String said) {
    if (said.startsWith("DOCTYPE is disallowed")) {
      return "a DOCTYPE is not accepted. Remove it, and write its entities out.";
    }
    if (said.startsWith("Content is not allowed in prolog")) {
      return "this is not XML: text stands before the first element.";
    }
    String remedy =
        said.contains("entity") && said.contains("reference")
            ? "Write a plain & as &amp;, and other characters as themselves."
            : "Correct the XML, which is not well-formed.";
    return shortened(said, LONGEST_MESSAGE) + " " + remedy;
  }

  private static String misplaced(String found, String expected) {
    String name = NAMESPACE.matcher(found).replaceAll("");
    for (String choice : expected.split(", ", -1)) {
      Matcher namespace = NAMESPACE.matcher(choice);
      boolean qualified = namespace.lookingAt();
      if (choice.substring(qualified ? namespace.end() : 0).equals(name)) {
        return "this element is in the wrong namespace. Expected "
            + (qualified ? namespace.group(1) : "none")
            + ".";
      }
    }
    return "this element is not allowed here. Expected " + choices(expected) + ".";
  }

  /** Says that a value is wrong, and what would be right. */
  public static String refused(String value, String expected) {
    return "\"%s\" is not allowed. Expected %s."
        .formatted(shortened(value, LONGEST_VALUE), expected);
  }

  /** What a value of one of the standard's types looks like. */
  public static String form(String type) {
    return FORMS.getOrDefault(type, "a value of the schema's type " + type);
  }

  /** What a value of a type with a pattern looks like. */
  public static String patterned(String type, String pattern) {
    return (type.startsWith("#") ? "text" : "a " + type) + " that matches " + pattern;
  }

  private static String choices(String list) {
    String named = WILDCARD.matcher(list).replaceAll(SchemaMessages::wildcard);
    return oneOf(List.of(NAMESPACE.matcher(named).replaceAll("").split(", ", -1)));
  }

  /** A schema lists the optional elements first and the required one last, so the last stays. */
  public static String oneOf(List<String> all) {
    int last = all.size() - 1;
    if (last == 0) {
      return all.get(0);
    }
    String some = String.join(", ", all.subList(0, Math.min(last, MOST_CHOICES)));
    return some + (last > MOST_CHOICES ? ", ..." : "") + " or " + all.get(last);
  }

  private static String wildcard(MatchResult any) {
    String namespaces = any.group(1);
    if (namespaces.startsWith("##")) {
      return namespaces.startsWith("##any") ? "any element" : "an element of another namespace";
    }
    return Matcher.quoteReplacement("an element of the namespace " + namespaces);
  }

  private static String shortened(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest)) + "...";
  }
}
