"""Build checked `Rules` from syntax trees: load the files, apply amendments, resolve names and types."""
