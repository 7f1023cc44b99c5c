package dev.pdfprinter.queue.worker;

/** Why a worker's run ended. */
public enum Exit {
  STOPPED("It was asked to stop."),
  DRAINED("No job needs a worker."),
  IDLE("There has been nothing to do."),
  LIFETIME_OVER("It has reached its maximum lifetime."),
  /** Only ending the process frees the thread, so the caller should, and be started again. */
  STUCK_THREAD("A job's thread could not be stopped after its timeout.");

  private final String sentence;

  Exit(String sentence) {
    this.sentence = sentence;
  }

  public String sentence() {
    return sentence;
  }
}
