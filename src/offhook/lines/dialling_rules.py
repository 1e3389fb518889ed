"""Which numbers may be dialled: only the user's own, and never one that people in danger depend on."""

import re
import unicodedata
from urllib.parse import unquote

from offhook.errors import UsageError
from offhook.suite.phone import plain_number

_SHORT_CRISIS_LINES = {"988", "111", "113", "024", "1737", "3114", "14416", "116000", "116111", "116123", "131114"}
# By country code. No such list is whole, which is why every number must be listed as the user's own too.
_CRISIS_LINES = {
    "1": "8002738255 8007842433 8886289454 8007994889 8002221222 8007997233 8006564673 8004224453 8664887386 "
    "8775658860 8006624357 8009855990 8883737888 8007862929 8338526262 8334564566 8006686868 8662773553 "
    "8552423310 8447647669",
    "44": "8001111 800585858 8082000247 8000684141",
    "49": "8001110111 8001110222",
    "61": "1300224636 1300659467 1800551800 1800737732",
    "64": "800543354 508828865",
    "91": "18008914416 18005990019",
    "353": "1800247247",
}
_LONGEST_SHORT_CODE = 6
# With 911, 999 and 000, these reach help from a mobile anywhere, so a switchboard may well pass them on.
_WIDELY_ROUTED = {"110", "112", "118", "119"}


def require_diallable(number: str, allowed: list[str]) -> None:
    """Raises `UsageError`, with the reason, unless `number` may be dialled. It looks at nothing but its arguments."""
    refuse_emergency(number)
    if plain_number(number) not in map(plain_number, allowed):
        raise UsageError(
            f"Refusing to dial {number}: it is not listed as your own. If it is yours, add it to the suite: "
            f'`phone: {{allowed_numbers: ["{plain_number(number)}"]}}`.'
        )


def may_be_extension(number: str) -> bool:
    """Whether it is more likely a desk than a call for help. None begins with 0 or 9, which give an outside line."""
    is_known = number in _WIDELY_ROUTED | _SHORT_CRISIS_LINES or number[1:] in ("911", "988", "999", "112")
    return bool(re.fullmatch(r"[1-8][0-9]{2,3}", number)) and not is_known


def refuse_emergency(number: str) -> None:
    """Raises `UsageError` for an emergency or crisis number, however it is written."""
    # What follows a pause or a parameter is not part of the number that the network routes.
    routed = re.split(r"[;,?wW]", unicodedata.normalize("NFKC", unquote(number)).strip())[0]
    # *67 and #31# only hide the caller.
    routed = re.sub(r"^[*#]\d\d#?", "", routed)
    digits = "".join(str(int(character)) for character in routed if character.isdecimal())
    if kind := _kind_of_help(digits, routed.startswith("+")):
        raise UsageError(f"Refusing to dial {number}: it is {kind}, which offhook never calls, listed or not.")


def _kind_of_help(digits: str, has_country_code: bool) -> str | None:
    from phonenumbers import COUNTRY_CODE_TO_REGION_CODE, SUPPORTED_REGIONS, is_emergency_number

    # A switchboard may strip a 9 for an outside line, and a prefix for long distance or for abroad.
    readings = {digits} if has_country_code else {digits, digits.removeprefix("9")}
    readings |= {re.sub(r"^(011|00|0)", "", reading) for reading in readings}
    for reading in sorted(readings):
        code = next((reading[:n] for n in (1, 2, 3) if int(reading[:n] or 0) in COUNTRY_CODE_TO_REGION_CODE), "")
        national = reading.removeprefix(code)
        # North American exchanges connect these as soon as the third digit is dialled.
        american = national if code == "1" else "" if has_country_code or len(reading) > 10 else reading
        is_short = len(reading) <= _LONGEST_SHORT_CODE
        if american.startswith("911") or (is_short and any(is_emergency_number(reading, r) for r in SUPPORTED_REGIONS)):
            return "an emergency number"
        if american.startswith("988") or reading in _SHORT_CRISIS_LINES or _is_crisis_line(code, national, reading):
            return "a crisis line"
        if code and (has_country_code or digits.startswith("0")):
            regions = COUNTRY_CODE_TO_REGION_CODE[int(code)]
            if any(is_emergency_number(form, r) for r in regions for form in (national, national.removeprefix("0"))):
                return "an emergency number"
            if national in _SHORT_CRISIS_LINES:
                return "a crisis line"
    return None


def _is_crisis_line(code: str, national: str, whole: str) -> bool:
    # Digits after the end of a number are ignored by the network.
    with_code = national.removeprefix("0").startswith(tuple(_CRISIS_LINES.get(code, "").split()))
    return with_code or any(whole in lines.split() for lines in _CRISIS_LINES.values())
