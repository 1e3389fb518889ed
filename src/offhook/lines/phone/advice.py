"""Twilio's error codes, as sentences that say what to do."""

UPGRADE = "Upgrade the account in the Twilio console."
_TUNNEL = "Check that the tunnel is up and passes websockets: run `offhook doctor`."
OWN_NUMBER = (
    "The calling number is not this account's. Buy or verify it in the Twilio console, "
    "or change TWILIO_FROM_NUMBER or the persona's `calls_from`."
)
_BAD_NUMBER = "Twilio does not take that for a phone number. Check --to, and its country code."
_COUNTRY = "The account may not call that country. Allow it under Voice, Geo permissions in the Twilio console."
_UNVERIFIED = f"A trial account can call only verified numbers. {UPGRADE}"
_OUR_BUG = "Twilio did not understand offhook's stream. Please report this as a bug in offhook."

_ADVICE = {
    10001: "The Twilio account is not active. Check its balance and status in the Twilio console.",
    10002: f"A trial account cannot do this. {UPGRADE}",
    10004: (
        "The Twilio account has too many calls at once. A new one may hold two, or three with an approved individual "
        "profile, and an agent on the same account takes a second for each call. "
        "An approved business profile, under Trust Hub in the Twilio console, lifts the limit."
    ),
    11200: f"Twilio could not reach this server. {_TUNNEL}",
    13224: _BAD_NUMBER,
    13227: _COUNTRY,
    13805: f"A trial account's calls end after ten minutes. {UPGRADE}",
    20003: "Twilio refused the credentials. Check TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and the account's balance.",
    20005: "The Twilio account is not active. Check its balance and status in the Twilio console.",
    20008: "These are Twilio's test credentials, which place no calls. Use the account's live ones.",
    20404: "Twilio knows no such account or call. Check TWILIO_ACCOUNT_SID.",
    20429: (
        "Twilio is getting too many requests from this account at once (HTTP 429), and dialled nothing. "
        "Lower --jobs, or see what else uses the account."
    ),
    21210: OWN_NUMBER,
    21211: _BAD_NUMBER,
    21212: OWN_NUMBER,
    21215: _COUNTRY,
    21216: "Twilio blocks calls to that number. Check it, and the account's profile in the Twilio console.",
    21219: _UNVERIFIED,
    22005: "The account's queue of calls is more than a day long. Cancel those calls in the Twilio console.",
    31920: f"Twilio could not open the audio stream. {_TUNNEL}",
    31921: f"The audio stream was closed under Twilio. {_TUNNEL}",
    31924: f"Something between Twilio and this server broke the websocket protocol. {_TUNNEL}",
    31930: "Twilio dropped audio that this server was too slow to take. Lower --jobs, or use a faster network.",
    31931: _OUR_BUG,
    31951: _OUR_BUG,
    32015: "The call reached Twilio's time limit. Check the account's limit, and `time_limit_s` in the suite.",
    573005: _UNVERIFIED,
}


def advice(code: int | str | None, said: str = "") -> str:
    """`said` is Twilio's own message, which is passed on only for a code that we have nothing to say about."""
    number = int(code) if code and str(code).isdecimal() else None
    if number in _ADVICE:
        return f"{_ADVICE[number]} (Twilio error {number})"
    look = f"See https://www.twilio.com/docs/errors/{number}" if number else "See the error log in the Twilio console."
    return f"Twilio said: {' '.join(said.split())[:200].rstrip('.') or 'nothing more'}. {look}"
