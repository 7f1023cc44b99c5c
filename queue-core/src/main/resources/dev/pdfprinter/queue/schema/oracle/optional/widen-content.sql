-- Lets an adopted table take documents of any size. Oracle cannot turn a VARCHAR2 into a CLOB, so
-- the text moves to a new column. Stop producers and workers first, and have a backup.
ALTER TABLE job_queue ADD (content_wide CLOB);
UPDATE job_queue SET content_wide = content;
ALTER TABLE job_queue MODIFY (content_wide NOT NULL);
ALTER TABLE job_queue DROP COLUMN content;
ALTER TABLE job_queue RENAME COLUMN content_wide TO content;

-- A column that becomes visible goes last. This restores the order (id, content, status,
-- thread_name), on which an INSERT without a column list relies.
ALTER TABLE job_queue MODIFY (status INVISIBLE, thread_name INVISIBLE);
ALTER TABLE job_queue MODIFY (status VISIBLE);
ALTER TABLE job_queue MODIFY (thread_name VISIBLE);
