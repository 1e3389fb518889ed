"""Why a SIP call was not answered, or could not be heard, in plain words."""

_CREDENTIALS = "it wants other credentials; check `username` and `password` under `line: sip:` in the suite"
_CODEC = "it accepts none of the audio that we offer, which is G.711 over unencrypted RTP"
_BY_STATUS = {
    401: _CREDENTIALS,
    403: "it forbids the call; check the credentials, `line: from_number:` and the addresses that it trusts",
    404: "it knows no such user or number",
    407: _CREDENTIALS,
    408: "nobody answered in time",
    410: "that address is no longer in use",
    415: _CODEC,
    480: "the agent is not available at the moment",
    484: "the number is incomplete",
    486: "the line is busy",
    487: "the call was cancelled before it was answered",
    488: _CODEC,
    503: "the service is down or overloaded",
    600: "the line is busy",
    603: "the call was declined",
    604: "it knows no such user or number",
    606: _CODEC,
}
_BY_CLASS = {3: "it points to another address", 5: "the server failed"}
_BY_ERROR = {
    "refused": "the connection was refused; check that it listens on that port and transport",
    "timed out": "nothing replied; check the address, the transport and any firewall",
    "protocol error": "the TLS handshake failed; for a private certificate, set `line: sip: ca_file:` in the suite",
    "destination address required": "the host's name is not known",
}

LIKELY_CAUSE = (
    "The likely cause is NAT or a firewall that blocks RTP: call from a machine that the agent can reach over UDP, "
    "or have its side send RTP back to where ours comes from (symmetric RTP, also called latching)."
)


def explain(closed_with: str) -> str:
    """`closed_with` is the stack's own reason: a status line such as "486 Busy Here", or a system error."""
    status = closed_with.partition(" ")[0]
    if len(status) == 3 and status.isdecimal():
        meaning = _BY_STATUS.get(int(status)) or _BY_CLASS.get(int(status) // 100, "it refused the call")
        return f"{meaning} (SIP {closed_with})"
    known = (meaning for error, meaning in _BY_ERROR.items() if error in closed_with.lower())
    return next(known, f"the call failed ({closed_with or 'no reason given'})")
