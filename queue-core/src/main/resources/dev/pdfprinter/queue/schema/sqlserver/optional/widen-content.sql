-- Lets an adopted table take documents of any size and script. It rewrites every row, and
-- producers wait meanwhile.
ALTER TABLE job_queue ALTER COLUMN content nvarchar(max) NOT NULL;
