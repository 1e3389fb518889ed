"""Which calls are placed, when and where."""
