"""The simulated person: who has the floor, and what to say next."""
