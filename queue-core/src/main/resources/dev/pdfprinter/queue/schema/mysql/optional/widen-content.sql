-- Lets an adopted table take documents of any size and script. It copies the table, and producers
-- wait meanwhile. The server's max_allowed_packet limits a document too.
ALTER TABLE job_queue MODIFY content LONGTEXT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin NOT NULL;
