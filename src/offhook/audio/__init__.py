"""Codecs, resampling, speech detection and the shaping of speech."""
