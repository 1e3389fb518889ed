"""Recognition after the call."""
