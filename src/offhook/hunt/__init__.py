"""Searching for faults with callers that nobody wrote, and shrinking each to the shortest call."""
