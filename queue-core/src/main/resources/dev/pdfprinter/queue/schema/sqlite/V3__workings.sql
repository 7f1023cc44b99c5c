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
 WHERE status = 'NEW' AND lane IN (0, 1, 2) -- Other lanes hold the doctor's test rows.
   AND (run_at <= strftime('%Y-%m-%d %H:%M:%f', 'now')
        OR (stage IS NOT NULL AND finished_at IS NULL))
   AND NOT EXISTS (SELECT 1 FROM job_pause p
                    WHERE p.batch IN ('*', j.batch)
                      AND (p.scope = 'ALL' OR j.checkpoint_key IS NOT NULL));
