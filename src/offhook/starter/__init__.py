"""`offhook init`: the files that a project starts with, and personas made from calls."""
