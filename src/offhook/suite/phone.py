"""The suite's settings for calls that leave this machine for the telephone network."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from offhook.located import Written

_PUNCTUATION = re.compile(r"[\s().-]")


def plain_number(written: str) -> str:
    """A number without the spaces, dots, hyphens and brackets that people write in it."""
    return _PUNCTUATION.sub("", written)


def is_international(number: str) -> bool:
    return bool(re.fullmatch(r"\+[1-9][0-9]{6,14}", number))


def _number(written: str) -> str:
    if not re.fullmatch(r"\+?[0-9]+", number := plain_number(written)):
        raise ValueError(f"{written!r} is not a phone number. Write it as +15551230100")
    return number


def _international_number(written: str) -> str:
    if not is_international(number := plain_number(written)):
        raise ValueError(f"{written!r} needs a plus sign and its country code, as in +15551230100")
    return number


InternationalNumber = Annotated[str, AfterValidator(_international_number)]


class PhoneSettings(Written):
    allowed_numbers: list[Annotated[str, AfterValidator(_number)]] = []
    budget_usd: float = Field(3.0, gt=0)
    max_calls: int = Field(20, ge=1)  # retries count
