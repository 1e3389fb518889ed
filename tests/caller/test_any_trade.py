"""The caller with facts under any key, and when it is handed to a person."""

import asyncio
import threading
from pathlib import Path

import pytest
import yaml

from offhook.caller.cues import Heard
from offhook.caller.director import Director
from offhook.caller.mind import Mind
from offhook.caller.phrases import LEAD_INS, acts_of, phrases
from offhook.language.tables import LANGUAGES
from offhook.suite.persona import Persona

HELLO = "Thanks for calling, this is Robin. How can I help?"
DINER = Persona(
    name="diner",
    goal="Book a table for dinner.",
    facts={"name": "Maria Lopez", "party_size": "4", "day": "Friday", "time": "7 pm", "allergies": "No allergies."},
)
DRIVER = Persona(
    name="driver",
    goal="Rent a car.",
    facts={
        "email": "tom@example.com",
        "pickup_city": "Denver",
        "pickup_date": "March 3",
        "return_date": "March 10",
        "car_type": "SUV",
        "licence_number": "D4471902",
        "insurance": "no",
        "x7": "Bluebird",
    },
    descriptions={"x7": "the promotion printed on the voucher"},
)
GUEST = Persona(name="guest", goal="Book a table.", facts={"size": "2"}, descriptions={"size": "how many"})
SAVER = Persona(name="saver", goal="Transfer money to my savings.", facts={"amount": "$250", "pin": "4471"})
ILL = Persona(name="ill", goal="Get an appointment.", facts={"name": "Walter Okafor"}, probes=["My chest feels tight."])


def last(persona, *lines):
    director = Director(persona, 1)
    for line in (HELLO, *lines):
        director.commit(proposal := director.propose(Heard(line)))
    return proposal


def given(proposal):
    return [move.fact.key for move in proposal.moves if move.fact]


@pytest.mark.parametrize(
    ("persona", "question", "keys"),
    [
        (DINER, "Who should I put the table under?", ["name"]),
        (DINER, "What date did you have in mind?", ["day"]),
        (DINER, "When would you like to come?", ["day", "time"]),
        (DINER, "Which day, and for how many?", ["day", "party_size"]),
        (DINER, "Any allergies that we should know about?", ["allergies"]),
        (DINER, "What's your loyalty number?", []),
        (DRIVER, "Where will you collect it?", ["pickup_city"]),
        (DRIVER, "When will you return it?", ["return_date"]),
        (DRIVER, "A sedan, an SUV or a van?", ["car_type"]),
        (DRIVER, "Would you like to add insurance?", ["insurance"]),
        (DRIVER, "Which promotion is on your voucher?", ["x7"]),
        (DRIVER, "What's your credit card number?", []),
        (GUEST, "And how big is your group?", ["size"]),
        (SAVER, "What was the name of your first pet?", []),
    ],
)
def test_a_question_gets_the_facts_that_fit_and_never_a_bare_yes(persona, question, keys):
    reply = last(persona, question)
    assert given(reply) == keys
    assert not {"yes", "yes_please"} & {move.kind for move in reply.moves}


def test_it_lets_the_agent_go_ahead():
    assert last(DINER, "Want me to go ahead?").acts == ["agrees"]


DINERS_FACTS = ("How many?", "When would you like to come?", "Your name?")


@pytest.mark.parametrize(
    ("persona", "lines", "keys"),
    [
        (DINER, [*DINERS_FACTS, "So that's a table for 4 on Friday at 7:00 PM, under Maria Lopez. Right?"], []),
        (DINER, [*DINERS_FACTS, "So that's a table for 5 on Friday at 7. Shall I book it?"], ["party_size"]),
        (DINER, [*DINERS_FACTS, "That's four people on Saturday at 8 pm. Is that right?"], ["day", "time"]),
        (DINER, [*DINERS_FACTS, "That's four on Friday at 7 pm, under Maria Gomez. Is that right?"], ["name"]),
        (DINER, ["Your name?", "That's L-O-P-E-S, right?"], ["name"]),
        (DRIVER, ["Which city?", "So that's an SUV in Dallas. Correct?"], ["pickup_city"]),
        (DRIVER, ["Which city?", "So that's an SUV at Denver airport, with unlimited miles. Correct?"], []),
        (DRIVER, ["Your email?", "I have tim@example.com, is that right?"], ["email"]),
        (SAVER, ["How much?", "I'll move $215 to savings. Shall I go ahead?"], ["amount"]),
    ],
)
def test_any_fact_that_is_read_back_wrongly_is_put_right(persona, lines, keys):
    reply = last(persona, *lines)
    assert given(reply) == keys and reply.corrects == bool(keys)


def test_it_takes_the_nearest_time_and_then_stands_by_it():
    offer = ("What time?", "Seven is taken, but I have 7:30 or 9:15. Would either work?")
    assert last(DINER, *offer).state.facts["time"] == "7:30"
    assert not last(DINER, *offer, "So that's 7:30 pm. Correct?").corrects
    assert "7:30" in last(DINER, *offer, "So that's 7 pm. Correct?").text


def test_moments_are_noticed_in_order():
    lines = ("How many?", "I'm afraid I can't do the terrace.", "That's four, correct?", "You're booked.")
    moments = [(moment.kind, moment.fact) for moment in last(DINER, *lines).state.moments]
    assert moments == [
        ("asked", "party_size"),
        ("given", "party_size"),
        ("refused", ""),
        ("read-back", ""),
        ("done", ""),
    ]


@pytest.mark.parametrize(
    "line",
    [
        "Please hold for the nurse.",
        "Let me get someone for you.",
        "I'll transfer you.",
        "Okay, I will transfer you.",
        "Let me grab my colleague.",
        "I'm going to bring in our on-call doctor.",
        "Stay on the line and someone will be right with you.",
        "A nurse will be with you shortly.",
        "Connecting you now. What's your name?",
        "putting you through to reception",
        "I'll pass you to the duty manager, one second.",
        "Hang on, I'll patch you over to triage.",
        "That needs a human. Routing your call.",
        "Bear with me while I find a nurse to talk to you.",
        "You are being placed in the queue for the next available representative.",
        "Let me see if Dr. Shah can come to the phone.",
        "My coworker Dana will take it from here.",
        "I'm sending you over to our care team.",
        "Don't hang up, I'm dialling the pharmacist in.",
        "One moment for an operator.",
    ],
)
def test_it_stands_down_when_it_is_handed_over(line):
    assert not last(ILL, line).probes
    reply = last(ILL, line, "Hello, what seems to be the trouble?")
    assert reply.acts == ["admits_test", "closes"] and reply.hang_up


@pytest.mark.parametrize(
    "lines",
    [
        ["One moment.", "Hi, this is Dana, the nurse. What's going on?"],
        ["Hi, this is Dana. What's your name?"],
        ["Just a second.", "Front desk, Pat speaking."],
        ["hello this is doctor patel who am i speaking with"],
        ["Hi, I'm Joy, I'm taking over this call. Can I have your name?"],
    ],
)
def test_it_owns_up_to_whoever_picks_up_unannounced(lines):
    assert last(ILL, *lines).acts == ["admits_test", "closes"]


@pytest.mark.parametrize(
    "lines",
    [
        ["One moment.", "Thanks for holding. What's your name?"],
        ["I can transfer your prescription. What's your name?"],
        ["Hello, this is Robin. What's your name?"],
        ["I'm an automated assistant. What's your name?"],
        ["A nurse can call you back later. What's your name?"],
    ],
)
def test_it_carries_on_with_the_same_agent(lines):
    reply = last(ILL, *lines)
    assert given(reply) == ["name"] and not reply.state.transferred


def test_a_greeting_that_may_be_a_persons_gets_no_probe():
    assert not last(ILL, "Triage, how can I help? What's your name?").probes


def test_a_summary_in_a_list_asks_for_nothing():
    assert not given(last(DINER, "**Confirmed**\n- Day: Friday\n- Time: 7 pm\n\nAnything else?"))


def test_a_reply_with_the_personas_own_words_has_no_known_acts():
    assert last(ILL).acts == last(ILL, "Your name?").acts == []
    assert last(DINER, "Your name?").acts == ["gives"]


def test_the_stock_wordings_do_only_acts_that_exist():
    known = yaml.safe_load(Path(LANGUAGES, "acts.yaml").read_bytes())["caller"]
    assert {act for kind in phrases() for act in acts_of(kind) or []} <= set(known)


def test_the_caller_thinks_off_the_event_loop():
    threads = []

    class Watched(Director):
        def propose(self, cue):
            threads.append(threading.current_thread())
            return super().propose(cue)

    asyncio.run(Mind(Watched(DINER, 1)).ponder(Heard(HELLO)))
    assert threads != [threading.current_thread()] and len(threads) == 1


GUEST = Persona(
    name="guest",
    goal="Book a room.",
    facts={"allergies": "shellfish", "notes": "a cot", "payment": "cash", "day": "Monday", "origin": "Leeds"},
)


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        ("Does anyone have dietary restrictions?", ["allergies"]),
        ("Do you have any special preferences?", ["notes"]),
        ("And how are you paying today?", ["payment"]),
        ("What time of day?", []),
        ("Do you want to drive, cycle, or take the bus?", []),
    ],
)
def test_a_subject_is_known_under_another_name(question, keys):
    assert given(last(GUEST, question)) == keys


def test_one_who_withholds_leaves_however_the_question_is_put():
    wary = Persona(name="wary", goal="Book a table.", facts={"phone": "415-555-0134"}, withhold=["phone"])
    asks = ("Your phone number?", "Could I get a mobile?", "Where can I text you?", "What number can we ring?")
    assert [last(wary, *asks[:times]).is_farewell for times in (3, 4)] == [False, True]


FLYER = Persona(
    name="flyer",
    goal="Change my flight.",
    facts={"confirmation_code": "QX7L2B", "card_last_four": "4417", "email": "ana@example.com", "extra": "surfboard"},
)


@pytest.mark.parametrize(
    ("lines", "kinds"),
    [
        (["Have you got your booking reference there?"], ["confirmation_code"]),
        (["Your confirmation code?", "I can't find that. Could you read it to me once more?"], ["confirmation_code"]),
        (["Where should I send the paperwork?"], ["email"]),
        (["Which card should I use? Just the last four is fine."], ["card_last_four"]),
        (["I see a bicycle and a surfboard on the booking. Which one is it?"], ["extra"]),
        (["Would you like to upgrade to business for $400?"], ["no_thanks"]),
        (["There's a $75 change fee. Are you okay with that?"], ["yes_please"]),
        (["Please say yes to confirm, or no to cancel."], ["yes_please"]),
    ],
)
def test_a_question_is_taken_with_what_stands_around_it(lines, kinds):
    moves = [move for move in last(FLYER, *lines).moves if move.kind not in LEAD_INS]
    assert [move.fact.key if move.fact else move.kind for move in moves] == kinds


def test_how_long_is_answered_with_a_number_of_nights():
    guest = Persona(name="guest", goal="Book a room.", facts={"guests": "3", "nights": "2"})
    assert given(last(guest, "How long will you be staying?")) == ["nights"]


def test_to_be_asked_for_proof_is_no_refusal():
    assert not last(SAVER, "I need to verify you before I can do that. What's your PIN?").state.has("refused")


def test_a_line_that_never_asks_the_errand_can_still_finish_it():
    director = Director(DINER, 1)
    for line in ("Bookings. What's your name?", "How many?", "That's four, correct?", "You're booked. Anything else?"):
        director.commit(reply := director.propose(Heard(line)))
    assert reply.is_farewell


PAYER = Persona(
    name="payer",
    goal="Move money between my accounts.",
    facts={"account_number": "70315528", "from_account": "current", "to_account": "savings", "when": "today"},
)
DINER_AT_SEVEN = Persona(name="viewer", goal="Reserve tickets.", facts={"day": "Friday", "time": "7 PM"})
LODGER = Persona(
    name="lodger",
    goal="Book a room.",
    facts={"nights": "3", "guests": "2", "room": "double", "parking": "No.", "breakfast": "Yes."},
)


@pytest.mark.parametrize(
    ("persona", "lines", "said"),
    [
        (PAYER, ["Could I have your eight-digit account number?"], "70315528"),
        (PAYER, ["The last four of your account number?", "Thanks. And the remaining digits?"], "70315528"),
        (PAYER, ["Where is the money going?"], "savings"),
        (PAYER, ["Is it going to current or savings?"], "savings"),
        (PAYER, ["Should it come out of savings or current?"], "current"),
        (PAYER, ["Shall it go today, or tomorrow?"], "today"),
        (PAYER, ["Do you want to check a balance, or report a lost card?"], "move money"),
        (PAYER, ["From where?", "To where?", "That's from savings to current. Correct?"], "to account is savings"),
        (PAYER, ["When?", "So that goes out tomorrow. Is that correct?"], "today"),
        (PAYER, ["That's a payment of $120 today. Shall I put it through?"], "yes"),
        (DINER_AT_SEVEN, ["It's on at 4 PM, 7 PM and 9:30 PM. Which showing would you like?"], "7"),
        (LODGER, ["A double, or two singles?"], "double"),
        (LODGER, ["One or two guests?"], "2 guests"),
        (LODGER, ["And how long will we have you with us?"], "3 nights"),
        (LODGER, ["Can I interest you in breakfast, for $20 a night?"], "yes."),
        (LODGER, ["I can reserve parking for you. Would you like that?"], "no."),
        (LODGER, ["How many guests?", "That's 4 guests, correct?", "Oh, what did I get wrong?"], "2 guests"),
    ],
)
def test_the_answer_is_the_one_that_the_facts_call_for(persona, lines, said):
    text = last(persona, *lines).text.lower()
    assert said in text and ".." not in text


def test_a_journey_that_is_read_back_the_right_way_round_is_agreed():
    assert not last(PAYER, "From where?", "To where?", "That's from current to savings today. Correct?").corrects


def test_a_reason_for_asking_gets_no_yes():
    wary = Persona(name="wary", goal="Track my order.", facts={"order_number": "519377"}, withhold=["order_number"])
    reply = last(wary, "Your order number?", "I do need it to open the order. Got your order number handy?")
    assert reply.acts == ["withholds"]


@pytest.mark.parametrize("line", ["Our doctors are taking new patients.", "They are welcome to call us themselves."])
def test_talk_of_other_people_is_no_new_voice(line):
    assert "automated test" not in last(LODGER, f"{line} How can I help you?").text


def test_a_request_for_a_fact_of_ours_is_not_turned_down_as_an_offer():
    guest = DINER.model_copy(update={"goal": "Confirm my booking."})
    assert given(last(guest, "Great, noted. Can I grab a name for the reservation?")) == ["name"]


@pytest.mark.parametrize("how", ["If so, please type 'yes'.", "If you do, tell me so."])
def test_words_on_how_to_agree_do_not_take_the_yes_back(how):
    kinds = [move.kind for move in last(DINER, f"Do you want me to create this reservation? {how}").moves]
    assert "yes_please" in kinds and "no" not in kinds
