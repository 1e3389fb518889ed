"""One test for each ticket and assertion. The summariser is called five times a ticket, however many there are."""

import pytest
from golden import TICKETS, assertions
from summariser import summarise

EACH = [
    pytest.param(ticket, assertion, id=f"{ticket.name}: {name}")
    for ticket in TICKETS
    for name, assertion, _ in assertions(ticket)
]


@pytest.mark.parametrize(("ticket", "assertion"), EACH)
def test_summary(offhook_session, ticket, assertion):
    offhook_session.sample(summarise, ticket.text, times=5).expect(assertion)
