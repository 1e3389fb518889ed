"""SIP and RTP, on the baresip stack. Only `stack`, `media`, `line` and `answering` need the `sip` extra."""
