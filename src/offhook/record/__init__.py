"""What happened in a call, what was found in it, and the run folder that holds both."""
