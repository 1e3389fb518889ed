"""Reading spoken text: words, numbers, dates, names and what a turn does."""
