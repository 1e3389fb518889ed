# A greeting that is a goodbye too, so that as a turn's last word it is read with what comes before it.
greets_or_parts: नमस्ते namaste
