-- Waits for producers' open transactions, where the default is to fail at once.
ALTER SESSION SET ddl_lock_timeout = 60;

-- First, because DDL cannot be rolled back: rows that do not fit stop the script unchanged.
ALTER TABLE job_queue ADD (
  ${if_keyless}CONSTRAINT job_queue_key PRIMARY KEY (id),
  -- A mistyped status would leave a row that no worker ever takes.
  CONSTRAINT job_status_known CHECK (status IS NOT NULL AND status IN (
    'NEW', 'VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING',
    'FINISHED', 'ERROR', 'CANCELLED'))
);

ALTER TABLE job_queue MODIFY (id NUMBER, status DEFAULT 'NEW');

ALTER TABLE job_queue ADD (
  doc_type        VARCHAR2(100 CHAR) ${invisible},
  recipients      VARCHAR2(4000 CHAR) ${invisible},
  dedupe_key      VARCHAR2(200 CHAR) ${invisible} CONSTRAINT job_dedupe UNIQUE,
  batch           VARCHAR2(200 CHAR) ${invisible},
  priority        NUMBER(10) ${invisible} DEFAULT 0 NOT NULL,
  run_at          TIMESTAMP(6) ${invisible} DEFAULT SYS_EXTRACT_UTC(SYSTIMESTAMP) NOT NULL,
  stage           VARCHAR2(20 CHAR) ${invisible},
  attempts        NUMBER(10) ${invisible} DEFAULT 0 NOT NULL,
  error_code      VARCHAR2(40 CHAR) ${invisible},
  error_message   VARCHAR2(1000 CHAR) ${invisible},
  reference       VARCHAR2(200 CHAR) ${invisible},
  document_url    VARCHAR2(1000 CHAR) ${invisible},
  document_sha256 VARCHAR2(64 CHAR) ${invisible},
  created_at      TIMESTAMP(6) ${invisible} DEFAULT SYS_EXTRACT_UTC(SYSTIMESTAMP) NOT NULL,
  finished_at     TIMESTAMP(6) ${invisible},
  -- Internal from here on.
  lane            NUMBER(5) ${invisible} DEFAULT 0 NOT NULL,
  worker_id       VARCHAR2(36 CHAR) ${invisible},
  claim_token     NUMBER(19) ${invisible},
  lost_leases     NUMBER(10) ${invisible} DEFAULT 0 NOT NULL,
  ran_alone       NUMBER(5) ${invisible} DEFAULT 0 NOT NULL,
  document_path   VARCHAR2(1000 CHAR) ${invisible},
  checkpoint_key  VARCHAR2(64 CHAR) ${invisible},
  checkpoint_data CLOB ${invisible}
);

-- Each transaction in a block needs a slot there, and rows grow as they are worked on.
ALTER TABLE job_queue INITRANS 16 PCTFREE 30;

-- Rows that had ended before the table was adopted.
UPDATE job_queue
   SET error_code = CASE status WHEN 'ERROR' THEN 'CAUSE_UNKNOWN' END,
       error_message = CASE status WHEN 'ERROR' THEN
         'Failed before the table was adopted. Check whether its mail went out, then retry it.' END,
       finished_at = created_at
 WHERE status <> 'NEW' AND finished_at IS NULL;

ALTER TABLE job_queue ADD CONSTRAINT job_priority_fits
  CHECK (priority BETWEEN -2147483648 AND 2147483647);

CREATE INDEX job_ready ON job_queue (status, lane, priority, run_at, id) INITRANS 16;
CREATE INDEX job_by_status ON job_queue (status, finished_at) INITRANS 16;
CREATE INDEX job_by_batch ON job_queue (batch, status) INITRANS 16;
CREATE INDEX job_by_reference ON job_queue (reference) INITRANS 16;

CREATE SEQUENCE job_queue_ids START WITH ${first_id} CACHE 1000;

-- An id that a producer supplies does not advance a sequence, so taken ids are stepped over.
-- Unlike a default, a trigger lets a producer get by with INSERT alone.
CREATE OR REPLACE TRIGGER job_next_id BEFORE INSERT ON job_queue FOR EACH ROW
WHEN (new.id IS NULL)
DECLARE
  l_candidate NUMBER;
  l_taken     PLS_INTEGER;
  mutating    EXCEPTION;
  PRAGMA EXCEPTION_INIT(mutating, -4091);

  -- An INSERT ... SELECT may not read its own table, but another transaction may.
  FUNCTION committed_rows(p_id NUMBER) RETURN PLS_INTEGER IS
    PRAGMA AUTONOMOUS_TRANSACTION;
    l_rows PLS_INTEGER;
  BEGIN
    SELECT COUNT(*) INTO l_rows FROM job_queue WHERE id = p_id;
    RETURN l_rows;
  END;
BEGIN
  LOOP
    l_candidate := job_queue_ids.NEXTVAL;
    BEGIN
      SELECT COUNT(*) INTO l_taken FROM job_queue WHERE id = l_candidate;
    EXCEPTION
      WHEN mutating THEN l_taken := committed_rows(l_candidate);
    END;
    EXIT WHEN l_taken = 0;
  END LOOP;
  :new.id := l_candidate;
END;
/
