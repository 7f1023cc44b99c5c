CREATE TABLE job_queue (
  id          INTEGER PRIMARY KEY,
  content     TEXT NOT NULL,
  status      TEXT NOT NULL,
  thread_name TEXT
);
