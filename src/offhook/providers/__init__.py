"""Speech to text and text to speech: one small protocol each."""
