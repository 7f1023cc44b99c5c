-- SQLite can add neither a key nor a computed default, so the rows move to a new table. The pragma
-- keeps views from following the old one.
PRAGMA legacy_alter_table = ON;
ALTER TABLE job_queue RENAME TO job_queue_before;
PRAGMA legacy_alter_table = OFF;

CREATE TABLE job_queue (
  id              INTEGER PRIMARY KEY AUTOINCREMENT, -- Without it, purged ids return.
  status          TEXT NOT NULL DEFAULT 'NEW',
  thread_name     TEXT,
  doc_type        TEXT,
  recipients      TEXT,
  dedupe_key      TEXT UNIQUE,
  batch           TEXT,
  priority        INTEGER NOT NULL DEFAULT 0,
  run_at          TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  stage           TEXT,
  attempts        INTEGER NOT NULL DEFAULT 0,
  error_code      TEXT,
  error_message   TEXT,
  reference       TEXT,
  document_url    TEXT,
  document_sha256 TEXT,
  created_at      TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  finished_at     TEXT,
  -- Internal from here on, but for content.
  lane            INTEGER NOT NULL DEFAULT 0,
  worker_id       TEXT,
  claim_token     INTEGER,
  lost_leases     INTEGER NOT NULL DEFAULT 0,
  ran_alone       INTEGER NOT NULL DEFAULT 0,
  document_path   TEXT,
  checkpoint_key  TEXT,
  checkpoint_data TEXT,
  -- Last, because reading a column walks the pages of all before it.
  content         TEXT NOT NULL,
  -- A mistyped status would leave a row that no worker ever takes.
  CONSTRAINT job_status_known CHECK (status IN ('NEW', 'VALIDATING', 'LOADING', 'RENDERING',
    'UPLOADING', 'EMAILING', 'FINISHED', 'ERROR', 'CANCELLED')),
  CONSTRAINT priority_is_a_whole_number
    CHECK (typeof(priority) = 'integer' AND priority BETWEEN -2147483648 AND 2147483647),
  CONSTRAINT run_at_is_an_iso_time
    CHECK (run_at GLOB '????-??-??*' AND julianday(run_at) IS NOT NULL),
  CONSTRAINT created_at_is_an_iso_time
    CHECK (created_at GLOB '????-??-??*' AND julianday(created_at) IS NOT NULL)
);

-- The rollback gives the old table its name back, so that not even a client that carries on after
-- an error can drop it.
INSERT OR ROLLBACK INTO job_queue (id, content, status, thread_name)
SELECT CAST(id AS INTEGER), content, status, thread_name FROM job_queue_before;
DROP TABLE job_queue_before;
DELETE FROM sqlite_sequence WHERE name = 'job_queue';
INSERT INTO sqlite_sequence (name, seq) VALUES ('job_queue', ${first_id} - 1);

-- Rows that had ended before the table was adopted.
UPDATE job_queue
   SET error_code = CASE status WHEN 'ERROR' THEN 'CAUSE_UNKNOWN' END,
       error_message = CASE status WHEN 'ERROR' THEN
         'Failed before the table was adopted. Check whether its mail went out, then retry it.' END,
       finished_at = created_at
 WHERE status <> 'NEW' AND finished_at IS NULL;

CREATE INDEX job_ready ON job_queue (status, lane, priority, run_at, id) WHERE status = 'NEW';
CREATE INDEX job_by_status ON job_queue (status, finished_at);
CREATE INDEX job_by_batch ON job_queue (batch, status) WHERE batch IS NOT NULL;
CREATE INDEX job_by_reference ON job_queue (reference) WHERE reference IS NOT NULL;

-- Times compare as text, so each ISO form that a producer may write becomes the one form in UTC.
CREATE TRIGGER job_times_inserted AFTER INSERT ON job_queue
  WHEN NEW.run_at <> strftime('%Y-%m-%d %H:%M:%f', julianday(NEW.run_at))
    OR NEW.created_at <> strftime('%Y-%m-%d %H:%M:%f', julianday(NEW.created_at))
BEGIN
  UPDATE job_queue SET run_at = strftime('%Y-%m-%d %H:%M:%f', julianday(run_at)),
                       created_at = strftime('%Y-%m-%d %H:%M:%f', julianday(created_at))
   WHERE id = NEW.id;
END;
CREATE TRIGGER job_times_updated AFTER UPDATE OF run_at, created_at ON job_queue
  WHEN NEW.run_at <> strftime('%Y-%m-%d %H:%M:%f', julianday(NEW.run_at))
    OR NEW.created_at <> strftime('%Y-%m-%d %H:%M:%f', julianday(NEW.created_at))
BEGIN
  UPDATE job_queue SET run_at = strftime('%Y-%m-%d %H:%M:%f', julianday(run_at)),
                       created_at = strftime('%Y-%m-%d %H:%M:%f', julianday(created_at))
   WHERE id = NEW.id;
END;
