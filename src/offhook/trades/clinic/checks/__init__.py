"""The checks that only a clinic needs."""
