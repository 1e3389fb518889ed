"""What users write: personas and suites, with errors that point at file and line."""
