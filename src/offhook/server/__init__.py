"""`offhook serve`: runs started, watched and fetched over HTTP."""
