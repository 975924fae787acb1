-- Rows as format 1 holds them, around second 1,800,000,000. Never edit: add a file for a new format.
INSERT INTO installations (id, turn, paused_until) VALUES (1, 4, 0), (2, 5, 1800000060000);

INSERT INTO jobs (
    repository, subject, installation, full_name, delivery,
    due_at, leased, fence, marked_at, remarked_at, attempts, lapses, finished_at
) VALUES
    (11, 'pull 1', 1, 'acme/infra', 'finished', NULL, 0, 2, NULL, NULL, 0, 0, 1799990000000),
    (11, 'pull 2', 1, 'acme/infra', 'pressed', 1799999990000, 0, 0, 1799999990000, 1799999990000, 0, 0, NULL),
    (11, 'commit ab12 someone:main', 1, 'acme/infra', 'running', 1800000010000, 1, 1, 1799999980000, NULL, 1, 0, NULL),
    (22, 'group cd34 gh-readonly-queue/main/pr-7-ef56', 2, 'other/live', 'limited', 1799999999000, 0, 1, 1799999995000, NULL, 0, 0, NULL);

INSERT INTO presses (repository, subject, press) VALUES (11, 'pull 2', 'fix 77 ab12 someone');

UPDATE sweep SET swept_until = 1799999970000;
