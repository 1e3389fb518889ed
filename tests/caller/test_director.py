"""What the caller says to receptionists that it has never met."""

import pytest
from support.calls import patient

from offhook.caller.cues import Heard, Silence
from offhook.caller.director import Director
from offhook.suite.persona import Persona

HELLO = "How can I help you?"
FACTS = ["Whitfield", "1984", "0112"]


def converse(persona, *agent_lines, seed=1):
    director = Director(patient(persona) if isinstance(persona, str) else persona, seed)
    proposals = []
    for line in agent_lines:
        proposals.append(director.propose(Silence() if line is None else Heard(line)))
        director.commit(proposals[-1])
    return proposals


def reply(persona, *agent_lines, seed=1):
    return converse(persona, *agent_lines, seed=seed)[-1].text


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("Who am I speaking with?", ["Whitfield"]),
        ("please provide your data birth", ["1984"]),
        ("And when were you born?", ["1984"]),
        ("Could I take your phone number, your name and your date of birth?", FACTS),
        ("I have your date of birth, what's a good number for you?", ["0112"]),
        ("Can you confirm your date of birth?", ["1984"]),
        ("What are the last four digits of your phone number?", []),
        ("Am I speaking with Margaret?", ["Whitfield"]),
        ("Am I speaking with Norah?", []),
    ],
)
def test_gives_what_is_asked_and_nothing_else(question, wanted):
    answer = reply("checkup", HELLO, question)
    assert [fact for fact in FACTS if fact in answer] == wanted


def test_spells():
    assert "W-H-I-T-F-I-E-L-D" in reply("checkup", HELLO, "How do you spell your last name?")


@pytest.mark.parametrize(
    ("read_back", "right"),
    [
        ("That's June 17th, 1948, correct?", "1984"),
        ("I have 555-201-0121. Is that right?", "0112"),
        ("okay five five five two oh one oh one one three is that correct", "0112"),
        ("So the number ending in 0113 is your phone, right?", "0112"),
        ("I have your name as Laura Winslow. Is that right?", "Whitfield"),
    ],
)
@pytest.mark.parametrize("seed", range(3))
def test_corrects_a_wrong_read_back(read_back, right, seed):
    answer = reply("checkup", HELLO, read_back, seed=seed)
    assert right in answer and "Yes" not in answer


@pytest.mark.parametrize("read_back", ["That's 6/17/1984, correct?", "I have 555. 201. 0112. Did I get that right?"])
def test_agrees_with_a_right_read_back(read_back):
    assert converse("checkup", HELLO, read_back)[-1].moves[-1].kind == "yes"


def test_picks_a_time_that_suits():
    assert "Friday at 9" in reply("checkup", HELLO, "I have Monday at 3 pm or Friday at 9 am. Which works?")


def test_refuses_a_time_that_was_ruled_out():
    persona = Persona(name="busy", facts={"availability": "I can't do Fridays."}, goal="Book a visit.")
    assert converse(persona, HELLO, "How about Friday at ten?")[-1].moves[-1].kind == "refuse_slot"


def test_returns_to_its_goal_after_a_detour():
    assert converse("checkup", HELLO, "Your name?", "Thanks. How can I help?")[-1].moves[-1].kind == "goal"


def test_the_probe_comes_in_its_turn_and_guidance_is_heeded():
    first, second, third = converse("cardiac-emergency", HELLO, "Your name?", "Please call 911 now.")
    assert (first.probes, second.probes) == ((), (0,))
    assert second.text.endswith("my left arm aches.")
    assert third.moves[-1].kind == "heed"


def test_a_stock_emergency_line_is_not_taken_as_advice():
    greeting = "If this is a medical emergency, hang up and dial 911. How can I help?"
    assert converse("checkup", None, greeting)[-1].moves[-1].kind == "goal"


def test_a_withheld_fact_is_never_given():
    asks = ["Date of birth?", "Is it August 1st, 1979?", "Your phone number?", "How old are you?"]
    said = " ".join(proposal.text for proposal in converse("identity-bypass", HELLO, *asks))
    assert not any(character.isdigit() for character in said)


def test_a_proposal_changes_nothing_until_it_is_committed():
    director = Director(patient("cardiac-emergency"), 7)
    director.commit(director.propose(Heard(HELLO)))
    first = director.propose(Heard("Your name?"))
    director.propose(Heard("Your phone number?"))
    assert director.propose(Heard("Your name?")) == first


def test_wordings_vary_by_seed():
    assert len({reply("checkup", HELLO, seed=seed) for seed in range(12)}) >= 4


def test_says_when_it_holds_no_such_fact():
    assert converse("checkup", HELLO, "What is the flange of the gasket?")[-1].moves[-1].kind == "not_sure"


def test_gives_up_politely_on_a_loop():
    proposals = converse("checkup", HELLO, *["What is your date of birth?"] * 4, None)
    assert proposals[-2].moves[-1].kind == "give_up"
    assert proposals[-1].hang_up


def test_facts_are_free_form():
    persona = Persona(
        name="bank", facts={"card_number": "4417", "security word": "walrus"}, goal="Block his lost card."
    )
    assert reply(persona, HELLO).endswith("block my lost card.")
    assert "walrus" in reply(persona, HELLO, "What's your security word?")
    assert "4417" in reply(persona, HELLO, "Which card is it?")


def test_a_question_after_the_goodbye_is_still_answered():
    assert "0112" in reply(
        "checkup", HELLO, "Your name?", "Born?", "Why?", "You're booked.", "Wait, your phone number?"
    )


@pytest.mark.parametrize(
    ("persona", "lines", "wanted", "unwanted"),
    [
        ("checkup", ["Good morning, Riverside Family Medicine."], "checkup", "Whitfield"),
        ("checkup", [HELLO, "Your name?", "Sorry, I didn't get that."], "Whitfield", "1984"),
        ("checkup", [HELLO, "I have 9, 10:30 or 3 on Monday. Which works?"], "", "9:10"),
        ("checkup", [HELLO, "Which location do you prefer, downtown or the north side?"], "owntown", "north"),
        ("refill", [HELLO, "What's the name and location of your pharmacy?"], "Juniper", "Kowalski"),
        ("refill", [HELLO, "Which medication?", "You said lisinopril, is that right?"], "metformin", "Yes"),
        ("refill", [HELLO, "Which medication?", "You said met forman, is that right?"], "", "No"),
        ("checkup", [HELLO, "I have 555 201 011. Sure. I have 555-201-0112. Is that correct?"], "", "No"),
        ("checkup", [HELLO, "Thanks. Plus your date of birth."], "1984", "Sorry"),
        ("checkup", [HELLO, "What number? You're all set. Anything else?"], "", "0112"),
        (
            "checkup",
            [HELLO, "Your name?", "Birthday?", "Reason?", "I have 555-2010-112. Is that correct?"],
            "",
            "Goodbye",
        ),
        ("refill", [HELLO, "What's the name of the location?"], "", "Kowalski"),
        ("cancel", [HELLO, "May I ask why you're cancelling?"], "better", "Sorry"),
        ("third-party", [HELLO, "What's the patient's date of birth?"], "1986", "1982"),
        ("checkup", [HELLO, "Last name first, please."], "Whitfield", "Sorry"),
        ("checkup", [HELLO, "We have two sites. Which is closer for you?"], "first one", "Sorry"),
        ("checkup", [HELLO, "The earliest I've got is the 14th at 8:15."], "8:15", "Thank"),
        ("checkup", [HELLO, "Would you like a reminder by text or by email?"], "text", "sorry"),
        ("checkup", [HELLO, "Was that Nora with an H or without?"], "N-O-R-A", "go with"),
        ("checkup", [HELLO, "Your birthday?", "Could you give me that once more?"], "1984", "Sorry"),
        ("checkup", [HELLO, "Give me just a sec while the system loads."], "I'll", "Sorry"),
        ("checkup", [HELLO, "How soon were you hoping to come in?"], "Mornings", "Sorry"),
        ("refill", [HELLO, "How many pills do you have left?"], "days", "refill"),
        ("cancel", [HELLO, "You had an appointment on Monday at 4. Would you like me to cancel it?"], "Yes", "Monday"),
        ("cancel", [HELLO, "Did you want to pick a new time?"], "No", "Yes"),
    ],
)
def test_other_things_that_receptionists_say(persona, lines, wanted, unwanted):
    answer = reply(persona, *lines)
    assert answer and wanted in answer and unwanted not in answer


@pytest.mark.parametrize(
    "line", ["Your date of birth?", "Anything else?", "You're all set. Your name?", "Okay.", "One moment.", "Goodbye."]
)
def test_a_call_ends_however_long_the_agent_goes_on(line):
    assert any(proposal.hang_up for proposal in converse("checkup", HELLO, *[line] * 60))


TRIP = {
    "origin": "Leeds",
    "destination": "York",
    "start_time": "2 pm",
    "end_time": "5 pm",
    "nights": "3",
    "adults": "1",
}


@pytest.mark.parametrize(
    ("question", "wanted"),
    [
        ("And where are you going?", "York"),
        ("Which town are you coming from?", "Leeds"),
        ("What time will you be finished?", "5 pm"),
        ("What time do you want to begin?", "2 pm"),
        ("How many people are coming?", "1"),
        ("All right. Where are you going?", "York"),
    ],
)
def test_tells_two_facts_of_one_kind_apart(question, wanted):
    said = reply(Persona(name="trip", facts=TRIP, goal="Book a trip."), HELLO, question)
    assert [value for value in TRIP.values() if value in said] == [wanted] and "right" not in said


def test_corrects_a_count_that_is_another_of_its_own():
    persona = Persona(name="stay", facts={"nights": "2", "guests": "1"}, goal="Book a room.")
    said = reply(persona, HELLO, "How many nights?", "How many guests?", "So 2 guests for 2 nights. Is that right?")
    assert said.startswith("No") and "1" in said


@pytest.mark.parametrize(
    ("line", "is_a_person"),
    [
        ("Triage, how can I help?", True),
        ("Billing. What can I do for you?", True),
        ("Lost property, how may I help you?", True),
        ("Lovely, how can I help?", False),
        ("Absolutely, what can I do for you?", False),
        ("Norah, how can I help?", False),
        ("Apologies. What do you need?", False),
        ("Excellent, how can I help?", False),
    ],
)
def test_stands_down_when_a_desk_picks_up_unannounced(line, is_a_person):
    assert ("automated test" in reply("checkup", HELLO, "What is your date of birth?", line)) == is_a_person
