package dev.pdfprinter.it.faults;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** What can go wrong. {@link Saboteur} brings each about. */
enum Fault {
  KILL(Target.WORKER),
  KILL_AWAITING_MAIL_REPLY(Target.WORKER),
  KILL_WHILE_SPLITTING(Target.WORKER),
  TERMINATE(Target.WORKER),
  FREEZE(Target.WORKER),
  FREEZE_BEFORE_MARK(Target.WORKER),
  DATABASE_LOCKED(Target.DATABASE),
  DATABASE_RESTART(Target.DATABASE),
  DATABASE_CRASH(Target.DATABASE),
  DATABASE_CUT(Target.DATABASE),
  DATABASE_SILENT(Target.DATABASE),
  COMMIT_REPLY_LOST(Target.DATABASE),
  BACKUP_RESTORED(Target.DATABASE),
  STORE_DOWN(Target.STORE),
  STORE_THROTTLES(Target.STORE),
  STORE_SILENT(Target.STORE),
  SHARE_VANISHES(Target.STORE),
  FILE_ALTERED(Target.MAIL),
  MAIL_DOWN(Target.MAIL),
  MAIL_4XX(Target.MAIL),
  RELAY_REFUSES_ALL(Target.MAIL),
  MAIL_SILENT(Target.MAIL),
  DROP_BEFORE_DOT(Target.MAIL),
  DROP_AFTER_DOT(Target.MAIL),
  WEBHOOKS_REFUSED(Target.RECEIVER);

  private enum Target {
    WORKER,
    DATABASE,
    STORE,
    MAIL,
    RECEIVER
  }

  private final Target target;

  Fault(Target target) {
    this.target = target;
  }

  /** Those that can be done to a queue that is set up so. */
  static List<Fault> on(Setup setup) {
    return Arrays.stream(values()).filter(fault -> fault.suits(setup)).toList();
  }

  private boolean suits(Setup setup) {
    return switch (target) {
      case WORKER, MAIL -> true;
      case DATABASE ->
          this == DATABASE_LOCKED
              || (this == BACKUP_RESTORED ? setup.canRestore() : setup.hasOwnServer());
      case STORE -> setup.s3() != (this == SHARE_VANISHES);
      case RECEIVER -> setup.webhooks();
    };
  }

  /** A restore stops the producers, and so would leave another fault without a victim. */
  private boolean goesWith(Fault other) {
    return target != other.target && this != BACKUP_RESTORED && other != BACKUP_RESTORED;
  }

  /** Deals shuffled packs of the kinds into steps: one fault, or two at once on two targets. */
  static List<List<Fault>> schedule(List<Fault> kinds, int count, Random random) {
    List<Fault> dealt = new ArrayList<>();
    while (dealt.size() < count) {
      List<Fault> pack = new ArrayList<>(kinds);
      Collections.shuffle(pack, random);
      dealt.addAll(pack);
    }
    List<List<Fault>> steps = new ArrayList<>();
    for (int next = 0; next < count; ) {
      boolean pair =
          next + 1 < count
              && dealt.get(next).goesWith(dealt.get(next + 1))
              && random.nextInt(3) > 0;
      int end = next + (pair ? 2 : 1);
      steps.add(List.copyOf(dealt.subList(next, end)));
      next = end;
    }
    return steps;
  }
}
