"""SIP and RTP, on the baresip stack. Only `stack` and `line` need the `sip` extra."""
