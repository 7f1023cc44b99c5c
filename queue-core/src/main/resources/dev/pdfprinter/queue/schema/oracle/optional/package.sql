-- Creates or upgrades PDF_Printer_Pkg. Callers need EXECUTE on it, and no grant on any table.
-- The check and the package are one block, so that no client can carry on past a refusal.
DECLARE
  l_objects PLS_INTEGER;
  l_marks   PLS_INTEGER;
BEGIN
  SELECT COUNT(*) INTO l_objects FROM all_objects
   WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND object_name = 'PDF_PRINTER_PKG';
  SELECT COUNT(*) INTO l_marks FROM all_source
   WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND name = 'PDF_PRINTER_PKG'
     AND type = 'PACKAGE' AND INSTR(text, 'Made by pdf-printer db sql package') > 0;
  IF l_objects > 0 AND l_marks = 0 THEN
    raise_application_error(-20000, 'This schema has a PDF_Printer_Pkg that is not ours, and'
      || ' nothing was changed. Save its source, drop it, and run this script again.');
  END IF;

  EXECUTE IMMEDIATE q'~
    CREATE OR REPLACE PACKAGE PDF_Printer_Pkg AUTHID DEFINER AS
      /* Made by pdf-printer db sql package, which overwrites it. */

      TYPE outcome IS RECORD (
        status        VARCHAR2(20 CHAR),
        document_url  VARCHAR2(1000 CHAR),
        error_code    VARCHAR2(40 CHAR),
        error_message VARCHAR2(1000 CHAR),
        timed_out     BOOLEAN);

      not_committed EXCEPTION;
      no_such_job   EXCEPTION;
      PRAGMA EXCEPTION_INIT(not_committed, -20701);
      PRAGMA EXCEPTION_INIT(no_such_job, -20702);

      /* Adds a job in the caller's transaction. A repeated p_dedupe_key adds none. */
      PROCEDURE print_pdf(
        p_xml CLOB, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL);
      PROCEDURE print_pdf(
        p_xml VARCHAR2, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL);

      /* The same, and returns the id: for a repeated key, that of the first job. */
      FUNCTION enqueue(
        p_xml CLOB, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
        RETURN NUMBER;
      FUNCTION enqueue(
        p_xml VARCHAR2, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
        RETURN NUMBER;

      /* Waits for a committed job to end. A timeout leaves it running. Commits nothing. */
      FUNCTION wait_for(p_id NUMBER, p_timeout_seconds NUMBER DEFAULT 30) RETURN outcome;
    END PDF_Printer_Pkg;~';

  EXECUTE IMMEDIATE q'~
    CREATE OR REPLACE PACKAGE BODY PDF_Printer_Pkg AS
      FUNCTION enqueue(
        p_xml CLOB, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
        RETURN NUMBER
      IS
        l_id NUMBER;
      BEGIN
        INSERT INTO job_queue (content, doc_type, recipients, dedupe_key, batch, priority, run_at)
        VALUES (p_xml, p_doc_type, p_recipients, p_dedupe_key, p_batch, NVL(p_priority, 0),
                SYS_EXTRACT_UTC(NVL(p_run_at, SYSTIMESTAMP)))
        RETURNING id INTO l_id;
        RETURN l_id;
      EXCEPTION
        WHEN DUP_VAL_ON_INDEX THEN
          SELECT MAX(id) INTO l_id FROM job_queue WHERE dedupe_key = p_dedupe_key;
          IF l_id IS NULL THEN
            RAISE;
          END IF;
          RETURN l_id;
      END;

      FUNCTION enqueue(
        p_xml VARCHAR2, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
        RETURN NUMBER
      IS
        l_xml CLOB := p_xml;
      BEGIN
        RETURN enqueue(l_xml, p_doc_type, p_recipients, p_dedupe_key, p_batch, p_priority, p_run_at);
      END;

      PROCEDURE print_pdf(
        p_xml CLOB, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
      IS
        l_id NUMBER;
      BEGIN
        l_id := enqueue(p_xml, p_doc_type, p_recipients, p_dedupe_key, p_batch, p_priority, p_run_at);
      END;

      PROCEDURE print_pdf(
        p_xml VARCHAR2, p_doc_type VARCHAR2 DEFAULT NULL, p_recipients VARCHAR2 DEFAULT NULL,
        p_dedupe_key VARCHAR2 DEFAULT NULL, p_batch VARCHAR2 DEFAULT NULL,
        p_priority NUMBER DEFAULT 0, p_run_at TIMESTAMP WITH TIME ZONE DEFAULT NULL)
      IS
        l_id NUMBER;
      BEGIN
        l_id := enqueue(p_xml, p_doc_type, p_recipients, p_dedupe_key, p_batch, p_priority, p_run_at);
      END;

      /* The row as a worker sees it, whatever the caller's transaction and isolation level. */
      FUNCTION committed_outcome(p_id NUMBER) RETURN outcome IS
        PRAGMA AUTONOMOUS_TRANSACTION;
        l_outcome outcome;
      BEGIN
        SELECT MAX(status), MAX(document_url), MAX(error_code), MAX(error_message)
          INTO l_outcome.status, l_outcome.document_url, l_outcome.error_code,
               l_outcome.error_message
          FROM job_queue WHERE id = p_id;
        COMMIT;
        l_outcome.timed_out := l_outcome.status NOT IN ('FINISHED', 'ERROR', 'CANCELLED');
        RETURN l_outcome;
      END;

      PROCEDURE require_committed(p_id NUMBER, p_committed outcome) IS
        l_own_status VARCHAR2(20 CHAR);
      BEGIN
        SELECT MAX(status) INTO l_own_status FROM job_queue WHERE id = p_id;
        /* The caller has inserted the job, or has set an ended one back to NEW. */
        IF dbms_transaction.local_transaction_id IS NOT NULL
           AND l_own_status = 'NEW' AND NOT NVL(p_committed.timed_out, FALSE) THEN
          raise_application_error(-20701,
            'Commit first: no worker can see job ' || p_id || ' until then.');
        ELSIF p_committed.status IS NULL THEN
          raise_application_error(-20702,
            'There is no job ' || p_id || '. It may have been rolled back or purged.');
        END IF;
      END;

      /* job_wake_pkg is optional, so it is called by name. Returns FALSE if it is not there. */
      FUNCTION tell_wake(p_procedure VARCHAR2, p_id NUMBER) RETURN BOOLEAN IS
      BEGIN
        EXECUTE IMMEDIATE 'BEGIN job_wake_pkg.' || p_procedure || '(:id); END;' USING p_id;
        RETURN TRUE;
      EXCEPTION
        WHEN OTHERS THEN RETURN FALSE;
      END;

      /* Waits up to a second for an alert. Returns TRUE if none came. */
      FUNCTION stays_quiet(p_id NUMBER) RETURN BOOLEAN IS
        l_signalled NUMBER;
      BEGIN
        EXECUTE IMMEDIATE 'BEGIN :signalled := job_wake_pkg.await_end(:id, 1); END;'
          USING OUT l_signalled, IN p_id;
        RETURN l_signalled = 0;
      EXCEPTION
        WHEN OTHERS THEN RETURN FALSE;
      END;

      FUNCTION wait_for(p_id NUMBER, p_timeout_seconds NUMBER DEFAULT 30) RETURN outcome IS
        l_deadline TIMESTAMP WITH TIME ZONE :=
          SYSTIMESTAMP + NUMTODSINTERVAL(NVL(p_timeout_seconds, 0), 'SECOND');
        l_outcome  outcome := committed_outcome(p_id);
        l_watching BOOLEAN;
        l_by_alert BOOLEAN;
        l_pause    NUMBER := 0.01;
      BEGIN
        require_committed(p_id, l_outcome);
        l_watching := l_outcome.timed_out AND tell_wake('watch', p_id);
        l_by_alert := l_watching;
        /* The answer is in the row, and is read after subscribing, so an early one is not missed. */
        LOOP
          l_outcome := committed_outcome(p_id);
          EXIT WHEN NOT NVL(l_outcome.timed_out, FALSE) OR SYSTIMESTAMP >= l_deadline;
          IF l_by_alert AND SYSTIMESTAMP + INTERVAL '1' SECOND < l_deadline THEN
            /* An alert comes just before the worker's commit, so short pauses follow it. */
            l_by_alert := stays_quiet(p_id);
          ELSE
            dbms_session.sleep(l_pause);
            l_pause := LEAST(l_pause * 2, 0.25);
          END IF;
        END LOOP;
        l_watching := l_watching AND tell_wake('unwatch', p_id);
        IF l_outcome.status IS NULL THEN
          require_committed(p_id, l_outcome);
        END IF;
        RETURN l_outcome;
      END;
    END PDF_Printer_Pkg;~';
END;
/
