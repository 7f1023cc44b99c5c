-- Makes an INSERT wake sleeping workers again, as it does after the migration.
ALTER TABLE job_queue ENABLE TRIGGER job_wake;
