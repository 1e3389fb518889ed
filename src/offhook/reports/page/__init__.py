"""`report.html`: a run as plain data, and a page that draws it with no server and no network."""
