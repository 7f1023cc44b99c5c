CREATE TABLE job_queue (
  id          NUMBER(19) CONSTRAINT job_queue_key PRIMARY KEY,
  content     CLOB NOT NULL,
  status      VARCHAR2(20 CHAR) NOT NULL,
  thread_name VARCHAR2(60 CHAR)
);
