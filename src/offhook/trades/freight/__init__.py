"""Freight: agents that ring truck owners to agree a rate."""
