# No trade in particular: the checks that hold everywhere, and no others.
format: 1
