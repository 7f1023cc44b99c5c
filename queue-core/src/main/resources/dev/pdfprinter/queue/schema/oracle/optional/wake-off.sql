-- Removes what wake-on made. Workers and waiting callers go back to polling by themselves.
-- The triggers go first, since one without its package would fail every INSERT.
ALTER SESSION SET ddl_lock_timeout = 60;
DROP TRIGGER job_wake;
DROP TRIGGER job_ended;
DROP PACKAGE job_wake_pkg;
DROP TABLE job_sleeper;
DROP TABLE job_wake_turn;
DROP TABLE job_waiter;
