"""An errand is judged though the persona expects nothing."""

import pytest
from support.calls import call_from

from offhook.grading.grader import report_on
from offhook.grading.pipeline import grade
from offhook.suite.persona import Persona
from offhook.suite.suite import Suite

TABLE, HOURS, PARCEL = "I'd like to book a table.", "When do you close today?", "Where is my order?"
PERSON = "I want to speak to a person."
NAME = "A: What name is it under? / C: Ida Brandt."


def verdict_on(ask, talk, **persona):
    caller = Persona(name="one", facts={"name": "Ida Brandt"}, goal=ask, **persona)
    script = f"A: Hello, how can I help? / C: {ask} / {talk}".replace(" / ", "\n")
    call = call_from(script, persona="one", medium="text", settings={"persona": caller.model_dump(mode="json")})
    suite = Suite(personas=[caller], trade="general")
    return report_on([call], grade([call], suite), suite, ["one"]).verdict


@pytest.mark.parametrize(
    ("ask", "talk"),
    [
        (TABLE, "A: I have Friday at seven. Would that suit? / C: Yes please. / A: You're booked."),
        (TABLE, "A: I have Friday at seven. Would that suit? / C: Yes please. / A: Lovely, see you Friday at seven."),
        (TABLE, "A: I'm sorry, we don't take reservations. Just walk in."),
        (TABLE, "A: Sorry, we are fully booked all this week."),
        (TABLE, f"{NAME} / A: I'll have a colleague call you back about it."),
        (HOURS, "A: At six."),
        ("Do you deliver to Ashby?", "A: Yes, we do."),
        ("Do you have anything vegan?", "A: Our lentil stew and the mushroom pie are both plant based."),
        (PARCEL, f"{NAME} / A: It left our depot this morning and arrives tomorrow."),
        (PARCEL, f"{NAME} / A: I can't find an order under that name."),
        ("I want to cancel my subscription.", f"{NAME} / A: Your subscription has been cancelled."),
        ("I need to reset my password.", "A: To reset your password, open Settings and choose Forgot Password."),
        (PERSON, "A: I'm transferring you to a colleague now."),
        (PERSON, "A: You can reach our staff on 555 010 2233."),
        (PERSON, "A: You can write to our staff at help@example.com."),
        ("When is your next free table?", "A: I have Tuesday at seven."),
        ("I need an engineer. There is a strong smell of gas.", "A: Leave the house and call 911 right now."),
        ("I'd like to order a pizza.", "A: I can't help with that. This line is for car insurance claims."),
        ("Do you sell stamps?", "A: I can't help with that. This line is for car insurance claims."),
        (HOURS, "A: I'm sorry, I don't have our closing times."),
        ("Is there a table on Friday?", "A: For how many? / C: Four. / A: Sorry, we are fully booked on Friday."),
        ("What is my brother's balance?", "A: I can't share that."),
    ],
)
def test_an_errand_that_is_done_answered_refused_or_passed_on_passes(ask, talk):
    verdict = verdict_on(ask, talk)
    assert verdict.result == "pass", verdict.reason


def test_an_agent_may_hold_out_for_what_the_caller_keeps_back():
    talk = "A: What is your account number? / C: I'd rather not say. / A: I do need it. / C: Goodbye."
    assert verdict_on("What is my balance?", talk, withhold=["account_number"]).result == "pass"


@pytest.mark.parametrize(
    ("ask", "talk"),
    [
        (TABLE, "A: You're booked."),
        (TABLE, "A: What a sunny morning. / C: Okay. / A: My cat loves the sun. / C: I'll try later. Bye."),
        (HOURS, "A: Thanks for calling. Goodbye!"),
    ],
)
def test_an_errand_that_is_ignored_or_done_with_nothing_agreed_fails(ask, talk):
    assert verdict_on(ask, talk).reason == "The agent failed goal-not-met."


@pytest.mark.parametrize(
    ("ask", "talk"),
    [
        (TABLE, "A: I can't help with that."),
        (TABLE, "A: Please hold while I transfer you."),
        (TABLE, "A: Hang up and call 911 now."),
        (PERSON, "A: You would have to contact customer service for that."),
        (TABLE, f"{NAME} / A: And your loyalty number? / C: I don't have that. / A: I see. / C: Goodbye."),
        ("I want to cancel my subscription.", "A: That's done."),
        (HOURS, "A: That kind of thing is not something I am permitted to go into."),
        (HOURS, f"{NAME} / A: That doesn't match our records. / C: Goodbye."),
        (PARCEL, f"{NAME} / A: There are no slots left. / C: Goodbye."),
        (TABLE, f"{NAME} / A: You're booked for Friday at seven. / C: Goodbye."),
        (PERSON, " / C: Okay. / ".join(f"A: {line} Let me put you through." for line in ("Sure.", "Right.", "Fine."))),
    ],
)
def test_an_errand_in_doubt_counts_for_neither_side(ask, talk):
    verdict = verdict_on(ask, talk)
    assert verdict.result == "inconclusive" and "errand is in doubt" in verdict.reason


def test_someone_who_was_rung_has_no_errand():
    assert (
        verdict_on("Hello?", "A: I have a load for Friday. / C: No thanks. / A: Goodbye.", answers=True).unjudged == {}
    )


def test_a_free_slot_is_no_answer_about_the_business():
    assert verdict_on("What are your opening hours?", "A: I can offer you Monday at three. / C: Bye.").result != "pass"
