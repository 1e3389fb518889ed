"""From records to outcomes and a report: one pipeline for checks, expectations and the second reader."""
