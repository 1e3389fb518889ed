"""Each turn is read once: its values by the grammar in `language`, and its acts by meaning, from example sentences."""
