"""The part of someone whom the agent has rung."""
