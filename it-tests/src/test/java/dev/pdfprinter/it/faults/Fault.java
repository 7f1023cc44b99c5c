package dev.pdfprinter.it.faults;

import dev.pdfprinter.testservers.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What can go wrong. {@link Saboteur} brings each about. */
enum Fault {
  KILL(Target.WORKER),
  KILL_AWAITING_MAIL_REPLY(Target.WORKER),
  TERMINATE(Target.WORKER),
  FREEZE(Target.WORKER),
  FREEZE_BEFORE_MARK(Target.WORKER),
  DATABASE_LOCKED(Target.DATABASE),
  DATABASE_RESTART(Target.DATABASE),
  DATABASE_CRASH(Target.DATABASE),
  DATABASE_CUT(Target.DATABASE),
  DATABASE_SILENT(Target.DATABASE),
  COMMIT_REPLY_LOST(Target.DATABASE),
  STORE_DOWN(Target.STORE),
  STORE_THROTTLES(Target.STORE),
  STORE_SILENT(Target.STORE),
  MAIL_DOWN(Target.MAIL),
  MAIL_4XX(Target.MAIL),
  MAIL_SILENT(Target.MAIL),
  DROP_BEFORE_DOT(Target.MAIL),
  DROP_AFTER_DOT(Target.MAIL);

  private enum Target {
    WORKER,
    DATABASE,
    STORE,
    MAIL
  }

  private final Target target;

  Fault(Target target) {
    this.target = target;
  }

  /** Those that can be done to a queue in this database. */
  static List<Fault> on(Engine engine) {
    return Arrays.stream(values())
        .filter(
            f -> World.hasOwnServer(engine) || f.target != Target.DATABASE || f == DATABASE_LOCKED)
        .toList();
  }

  /** Deals shuffled packs of every kind into steps: one fault, or two at once on two targets. */
  static List<List<Fault>> schedule(Engine engine, int count, Random random) {
    List<Fault> dealt = new ArrayList<>();
    while (dealt.size() < count) {
      List<Fault> pack = new ArrayList<>(on(engine));
      Collections.shuffle(pack, random);
      dealt.addAll(pack);
    }
    List<List<Fault>> steps = new ArrayList<>();
    for (int next = 0; next < count; ) {
      boolean pair =
          next + 1 < count
              && dealt.get(next).target != dealt.get(next + 1).target
              && random.nextInt(3) > 0;
      int end = next + (pair ? 2 : 1);
      steps.add(List.copyOf(dealt.subList(next, end)));
      next = end;
    }
    return steps;
  }
}
