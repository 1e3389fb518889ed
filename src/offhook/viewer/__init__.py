"""`offhook view`: past runs in a browser, where a person marks findings right or wrong."""
