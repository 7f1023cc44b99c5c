package dev.pdfprinter.testservers.mail;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;

/** A line of the server's script. It takes effect with {@link #answer}. */
public final class Rule {
  private final List<Rule> script;
  private final Step step;
  private final AtomicInteger hits = new AtomicInteger();
  private final AtomicLong left = new AtomicLong(Long.MAX_VALUE);
  private Predicate<List<String>> condition = addresses -> true;
  private Answer answer = Answer.hangUp();

  Rule(List<Rule> script, Step step) {
    this.script = script;
    this.step = step;
  }

  /** Only for this address: at MAIL the sender, at RCPT that recipient, later any recipient. */
  public Rule to(String address) {
    return when(addresses -> addresses.stream().anyMatch(address::equalsIgnoreCase));
  }

  /** Only if the condition holds for those addresses. It runs on the connection's thread. */
  public Rule when(Predicate<List<String>> condition) {
    this.condition = condition;
    return this;
  }

  /** Only so many times, and not for ever. */
  public Rule times(int count) {
    left.set(count);
    return this;
  }

  /** Adds the rule to the script. Of several that match, the first wins. */
  public Rule answer(Answer answer) {
    this.answer = answer;
    script.add(this);
    return this;
  }

  /** Short for answering with this line. */
  public Rule reply(String line) {
    return answer(Answer.reply(line));
  }

  /** How often the rule has been applied. */
  public int hits() {
    return hits.get();
  }

  /** Takes the rule out of the script. */
  public void remove() {
    script.remove(this);
  }

  boolean takes(Step reached, List<String> addresses) {
    boolean applies = reached == step && condition.test(addresses) && left.getAndDecrement() > 0;
    if (applies) {
      hits.incrementAndGet();
    }
    return applies;
  }

  Answer outcome() {
    return answer;
  }
}
