-- One row for each pull request, merge group or commit that there has been cause to look at.
CREATE TABLE jobs (
    repository BIGINT NOT NULL,
    subject TEXT NOT NULL,
    installation BIGINT NOT NULL,
    full_name TEXT NOT NULL,
    -- The latest delivery that marked the job, for the logs.
    delivery TEXT NOT NULL,
    -- When a worker may next take the job: while it is leased, the lease's end. NULL: never.
    due_at BIGINT,
    leased BIGINT NOT NULL DEFAULT 0,
    -- Rises with each lease. Only the holder of the present number may renew or settle.
    fence BIGINT NOT NULL DEFAULT 0,
    -- The oldest mark that no finished run has seen, and the oldest since the last lease began.
    marked_at BIGINT,
    remarked_at BIGINT,
    -- Leases taken since the job was last marked or finished.
    attempts BIGINT NOT NULL DEFAULT 0,
    -- Leases that ran out since it last finished. A mark leaves this alone, or the sweep at each
    -- start would keep a job that kills its process going for ever.
    lapses BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT,
    PRIMARY KEY (repository, subject)
);

CREATE INDEX jobs_by_due ON jobs (installation, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX jobs_by_finish ON jobs (finished_at) WHERE due_at IS NULL;

-- Presses of a check run's button, which cannot be read back from GitHub.
CREATE TABLE presses (
    repository BIGINT NOT NULL,
    subject TEXT NOT NULL,
    press TEXT NOT NULL,
    PRIMARY KEY (repository, subject, press)
);

CREATE TABLE installations (
    id BIGINT NOT NULL PRIMARY KEY,
    -- The installation with the lowest turn is served next.
    turn BIGINT NOT NULL DEFAULT 0,
    -- The end of a rate limit.
    paused_until BIGINT NOT NULL DEFAULT 0
);

CREATE INDEX installations_by_turn ON installations (turn);

-- One row: every delivery that failed before this time has been made up for.
CREATE TABLE sweep (
    swept_until BIGINT
);

INSERT INTO sweep (swept_until) VALUES (NULL);
