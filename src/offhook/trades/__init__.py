"""A folder for each trade. The rest of offhook knows none of them by name."""
