"""An agent that phones truck owners and bargains over a freight rate, in English and Hinglish."""
