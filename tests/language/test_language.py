import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from offhook.language.availability import offers_in, wishes_in
from offhook.language.clauses import clauses
from offhook.language.dates import read_dates, read_slots, written_date
from offhook.language.given import Given
from offhook.language.hours import read_hours, written_days, written_spans
from offhook.language.names import addressed_as, sounds_like
from offhook.language.numbers import digit_runs, read_numbers
from offhook.language.quantities import read_amounts, read_digits, read_quantities
from offhook.language.requests import Ending, ending_of
from offhook.language.speaking import date_text, pronounceable
from offhook.language.tongues import language_of
from offhook.language.words import sentences, words


@given(st.integers(0, 999_999))
def test_any_number_in_words_reads_back(number):
    assert [found.value for found in read_numbers(words(num2words(number)))] == [number]


@given(st.dates(written_date("1901-01-01"), written_date("2029-12-31")))
def test_any_date_that_the_caller_says_reads_back(date):
    (read,) = read_dates(pronounceable(date_text(date)))
    assert (read.year, read.month, read.day) == (date.year, date.month, date.day)


@given(
    st.text()
    | st.lists(
        st.sampled_from(
            [
                "may",
                "oh",
                "9",
                "0",
                "double",
                "hundred",
                "thousand",
                "and",
                "at",
                "pm",
                "31st",
                "1.5",
                ":",
                "/",
                "²",
                "٣",
                "of",
            ]
        )
    ).map(" ".join)
)
def test_no_text_breaks_a_reader(text):
    assert all(run.isascii() and run.isdigit() for run in digit_runs(text))
    assert all(1 <= date.month <= 12 for date in read_dates(text))
    assert all(slot.minutes is None or 0 <= slot.minutes < 24 * 60 for slot in read_slots(text))


@pytest.mark.parametrize(
    "said", ["555-201-0147", "(555) 201.0147", "triple five two oh one oh one forty seven", "555. 201. 0147."]
)
def test_a_phone_number_however_it_is_said(said):
    assert digit_runs(said) == ["5552010147"]


@pytest.mark.parametrize(
    "said", ["March 9th, 1951", "the ninth of march nineteen fifty one", "3/9/51", "march nine fifty-one", "1951-03-09"]
)
def test_a_date_however_it_is_said(said):
    assert [(date.year, date.month, date.day) for date in read_dates(said)] == [(1951, 3, 9)]


@pytest.mark.parametrize(
    ("said", "slots"),
    [
        ("Tuesday at 230 in the afternoon or Thursday at 10", [(1, "14:30"), (3, "10:00")]),
        ("thursday june 25th at 115 p.m.", [(3, "13:15")]),
        ("friday at nine fifteen a m or ten thirty a m", [(4, "9:15"), (4, "10:30")]),
        ("I have 9.45 a.m. on Monday", [(0, "9:45")]),
        ("we are at 12 Maple Street", []),
    ],
)
def test_slots(said, slots):
    assert [(s.weekday, f"{s.minutes // 60}:{s.minutes % 60:02d}") for s in read_slots(said)] == slots


@pytest.mark.parametrize(("one", "other"), [("Gene", "Jean"), ("Okafor", "Ockoffer"), ("Stephen", "Steven")])
def test_names_match_by_sound(one, other):
    assert sounds_like(one, other)
    assert not sounds_like(one, "Margaret")


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("Am I speaking with Margaret?", "margaret"),
        ("my speaking with maria", "maria"),
        ("Thanks, Mr. Okafor. One moment.", "okafor"),
        ("Is this the appointment you meant?", None),
        ("Okay, Tuesday it is.", None),
    ],
)
def test_who_is_addressed(said, name):
    assert addressed_as(said) == name


@pytest.mark.parametrize(
    ("said", "ending"),
    [
        ("please provide your data birth", Ending.ASKS),
        ("Is there anything else I can help you with", Ending.ASKS),
        ("Who is this? Thank you.", Ending.STATES),
        ("Please hang up and...", Ending.UNFINISHED),
    ],
)
def test_how_a_turn_ends(said, ending):
    assert ending_of(said) is ending


def test_titles_and_clock_times_end_no_sentence():
    assert sentences("See Dr. Lee at 9 a.m. on Friday. Okay?") == ["See Dr. Lee at 9 a.m. on Friday.", "Okay?"]


_SPEECH = st.lists(
    st.sampled_from(
        [
            "oh",
            "double",
            "five",
            "twenty",
            "hundred",
            "thousand",
            "point",
            "a",
            "and",
            "half",
            "past",
            "to",
            "9",
            "0",
            "12:30",
            "31st",
            "1,000",
            "$",
            "9.5",
            "²",
            "٣",
            "007",
            "may",
            "march",
            "monday",
            "weekends",
            "am",
            "pm",
            "noon",
            "open",
            "closed",
            "until",
            "except",
            "not",
            "cant",
            "only",
            "dollars",
            "mg",
            "the",
            "of",
            ",",
            ".",
            "?",
            "-",
            "3/4/99",
        ]
    )
    | st.text(max_size=6),
    max_size=14,
).map(" ".join)


@given(_SPEECH)
def test_no_speech_breaks_a_reader(text):
    readers = (read_quantities, read_digits, read_hours, offers_in, wishes_in, written_days, written_spans, language_of)
    for read in readers:
        read(text)
    Given().hear(text, 0, "What is your date of birth?")
    assert " ".join(clauses(text)).count("hundred") == text.count("hundred")


@given(st.integers(1, 99_999), st.integers(0, 99))
def test_any_amount_reads_the_same_in_words_and_figures(dollars, cents):
    for text in (f"${dollars:,}.{cents:02d}", f"{num2words(dollars)} dollars and {num2words(cents)} cents"):
        assert [amount.values[0] for amount in read_amounts(f"It is {text}.")] == [float(f"{dollars}.{cents:02d}")]


@given(st.text("0123456789", min_size=7, max_size=11), st.sampled_from(["zero", "oh"]))
def test_any_digits_read_back_one_by_one(digits, zero):
    spoken = " ".join(zero if digit == "0" and at else num2words(int(digit)) for at, digit in enumerate(digits))
    assert [run.readings[0] for run in read_digits(f"it is {spoken} thanks")] == [digits]


@given(st.integers(6, 11), st.integers(1, 6), st.sampled_from(["{days} from {times}", "{times}, {days}"]))
def test_any_opening_hours_read_in_either_order(opens, closes, order):
    said = order.format(days="Tuesday through Friday", times=f"{num2words(opens)} to {num2words(closes)}")
    hours = read_hours(f"We're open {said}, and closed on Sundays.")
    assert hours.days == {day: [(opens * 60, closes * 60 + 720)] for day in (1, 2, 3, 4)} | {6: []}


def test_a_recognisers_your_book_is_a_booking():
    assert words("Your book for Friday.") == words("You're booked for Friday.")


def test_one_shared_consonant_is_no_likeness():
    assert not sounds_like("Willow", "hello")
