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
    CHECK (run_at GLOB '????-??-??*' AND julianday(run_at) IS NOT NULL)
);

CREATE INDEX job_ready ON job_queue (status, lane, priority, run_at, id) WHERE status = 'NEW';
CREATE INDEX job_status ON job_queue (status, finished_at);
CREATE INDEX job_batch ON job_queue (batch, status) WHERE batch IS NOT NULL;
CREATE INDEX job_reference ON job_queue (reference) WHERE reference IS NOT NULL;

-- Times compare as text, so each ISO form that a producer may write becomes the one form in UTC.
CREATE TRIGGER job_run_at_inserted AFTER INSERT ON job_queue
  WHEN NEW.run_at <> strftime('%Y-%m-%d %H:%M:%f', NEW.run_at)
BEGIN
  UPDATE job_queue SET run_at = strftime('%Y-%m-%d %H:%M:%f', run_at) WHERE id = NEW.id;
END;
CREATE TRIGGER job_run_at_updated AFTER UPDATE OF run_at ON job_queue
  WHEN NEW.run_at <> strftime('%Y-%m-%d %H:%M:%f', NEW.run_at)
BEGIN
  UPDATE job_queue SET run_at = strftime('%Y-%m-%d %H:%M:%f', run_at) WHERE id = NEW.id;
END;

CREATE TABLE job_recipient (
  job_id     INTEGER NOT NULL,
  address    TEXT NOT NULL,
  -- The address in lower case: what a state is kept under, and what a search compares.
  mailbox    TEXT NOT NULL,
  state      TEXT NOT NULL,
  mark_token INTEGER,
  message_id TEXT,
  reply      TEXT,
  updated_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  PRIMARY KEY (job_id, mailbox)
) WITHOUT ROWID;
CREATE INDEX job_recipient_mailbox ON job_recipient (mailbox);
CREATE INDEX job_recipient_message ON job_recipient (message_id);

CREATE TABLE job_event (
  id          INTEGER PRIMARY KEY,
  job_id      INTEGER,
  happened_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  kind        TEXT NOT NULL,
  actor       TEXT NOT NULL,
  detail      TEXT
);
CREATE INDEX job_event_job ON job_event (job_id);

-- One row a process. Its lease covers every job that names it in worker_id.
CREATE TABLE job_worker (
  id               TEXT PRIMARY KEY,
  name             TEXT NOT NULL,
  started_at       TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  lease_until      TEXT NOT NULL,
  threads          INTEGER NOT NULL DEFAULT 0,
  max_threads      INTEGER NOT NULL,
  job_millis       INTEGER,
  mail_rate        TEXT,
  mail_connections INTEGER NOT NULL DEFAULT 0,
  notice           TEXT
);

CREATE TABLE job_outage (
  worker_id   TEXT NOT NULL,
  destination TEXT NOT NULL,
  reason      TEXT NOT NULL,
  since       TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  PRIMARY KEY (worker_id, destination)
);

-- batch is '*' for everything; scope is 'ALL' or 'MAIL'.
CREATE TABLE job_pause (
  batch     TEXT NOT NULL,
  scope     TEXT NOT NULL,
  paused_by TEXT NOT NULL,
  paused_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M:%f', 'now')),
  PRIMARY KEY (batch, scope)
);

-- Mails started in each slice of each window of mail.rate.
CREATE TABLE job_mail_usage (
  window_millis INTEGER NOT NULL,
  slice         INTEGER NOT NULL,
  mails         INTEGER NOT NULL,
  PRIMARY KEY (window_millis, slice)
);

-- Things that one worker at a time may do.
CREATE TABLE job_duty (
  name      TEXT PRIMARY KEY,
  worker_id TEXT
);
INSERT INTO job_duty (name) VALUES ('MAIL_LIMITS'), ('BOUNCES'), ('PURGE');

-- The jobs that need a worker: running (perhaps on a dead one), due, or between two tries.
CREATE VIEW job_backlog AS
SELECT id FROM job_queue
 WHERE status IN ('VALIDATING', 'LOADING', 'RENDERING', 'UPLOADING', 'EMAILING')
UNION ALL
SELECT id FROM job_queue j
 WHERE status = 'NEW'
   AND (run_at <= strftime('%Y-%m-%d %H:%M:%f', 'now')
        OR (stage IS NOT NULL AND finished_at IS NULL))
   AND NOT EXISTS (SELECT 1 FROM job_pause p
                    WHERE p.batch IN ('*', j.batch)
                      AND (p.scope = 'ALL' OR j.checkpoint_key IS NOT NULL));
