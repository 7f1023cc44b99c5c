-- Lets an adopted table take documents of any size. From varchar, it rewrites no row.
ALTER TABLE job_queue ALTER content TYPE text;
