-- Named tokens for the port. A token is 256 random bits, so a plain SHA-256 digest gives nothing away.
CREATE TABLE tokens (
  name TEXT PRIMARY KEY COLLATE NOCASE,
  digest TEXT NOT NULL UNIQUE,
  kind TEXT NOT NULL,
  created_at INTEGER NOT NULL,
  used_at INTEGER
) STRICT;
