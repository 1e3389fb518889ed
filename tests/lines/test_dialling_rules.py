"""The rule is a pure function: nothing here can dial."""

import pytest

from offhook.errors import UsageError
from offhook.lines.dialling_rules import require_diallable
from offhook.suite.loading import load_suite

EMERGENCIES = "911 +911 +1911 1911 9911 9-1-1 ９１１ %39%31%31 *67911 911;ext=1 911,1 +19115550100 112 +112 999 000"
ABROAD = "+44999 +44112 +440999 +61000 +49110 +3315 +91108 0044999"
CRISES = "988 +1988 +18002738255 1-800-273-8255 8002738255 +180027382559 +18002221222 116123 +44116123 +61131114"


@pytest.mark.parametrize("number", f"{EMERGENCIES} {ABROAD}".split())
def test_an_emergency_number_is_refused_even_when_listed(number):
    with pytest.raises(UsageError, match="an emergency number"):
        require_diallable(number, [number])


@pytest.mark.parametrize("number", CRISES.split())
def test_a_crisis_line_is_refused_even_when_listed(number):
    with pytest.raises(UsageError, match="a crisis line"):
        require_diallable(number, [number])


@pytest.mark.parametrize("number", ["+15551230100", "+15559110100", "+911123456789", "+919881234567", "1001", "2000"])
def test_any_other_number_is_dialled_only_when_listed(number):
    require_diallable(number, ["+15550000000", number])
    with pytest.raises(UsageError, match=r"not listed as your own.*allowed_numbers"):
        require_diallable(number, ["+15550000000", number + "0", number[:-1]])


def test_the_list_is_read_as_people_write_numbers(tmp_path):
    file = tmp_path / "suite.yaml"
    file.write_text("phone:\n  allowed_numbers:\n    - +1 (555) 123-0100\n")
    require_diallable("+1-555-123-0100", load_suite(file).phone.allowed_numbers)
    file.write_text("phone:\n  allowed_numbers:\n    - +1555*\n")
    with pytest.raises(UsageError, match=r"suite.yaml:\d.*not a phone number"):
        load_suite(file)
