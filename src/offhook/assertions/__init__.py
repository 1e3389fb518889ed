"""The three layers of assertion, over plain strings: rules, similarity and the judge."""
