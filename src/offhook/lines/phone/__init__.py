"""Real phone calls through Twilio: we ask it to dial, and it brings the audio back to our server."""
