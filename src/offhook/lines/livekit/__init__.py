"""A real LiveKit `AgentSession`, driven through its own input and output, with no room."""
