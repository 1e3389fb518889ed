"""Other people's transcripts and recordings, as records."""
