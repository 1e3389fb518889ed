"""How long `offhook check` takes from a cold start, and its peak memory. Linux and macOS.

uv run benchmarks/checking_speed.py 1 1000 10000
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CALL = """\
AGENT: Thank you for calling Alder Row Clinic. How can I help you today?
CALLER: Hi, my name is {name}. I need to move my appointment, since {reason}.
AGENT: Of course, {first}. What is your date of birth?
CALLER: It's {month} {day}, {year}.
AGENT: Thank you. And what is the best number to reach you on, {first}?
CALLER: My number is {phone}.
AGENT: I have {phone}. I can offer {weekday} at {hour}:{minute} a.m. with Doctor {doctor}. Does that work?
CALLER: Yes, {weekday} at {hour}:{minute} is fine. Do I need to bring my {thing}?
AGENT: Please do bring your {thing}. You're booked for {weekday} at {hour}:{minute} a.m. Anything else, {first}?
CALLER: No, that's all. Thank you, and see you on {weekday}.
AGENT: You're welcome, {first}. Goodbye.
"""
SYLLABLES = ["ba", "del", "fi", "gor", "han", "ki", "lo", "mar", "nu", "pet", "ros", "sha", "tam", "vin", "wel", "zo"]


def transcript(draw: random.Random) -> str:
    """Every caller is a different person, which is the costly case for the search for leaks."""
    first, last, doctor = ("".join(draw.choices(SYLLABLES, k=count)).title() for count in (3, 4, 2))
    return CALL.format(
        name=f"{first} {last}",
        first=first,
        doctor=doctor,
        reason=draw.choice(["I'm away that week", "my car is in the shop", "my shift has changed"]),
        month=draw.choice(["January", "March", "April", "June", "August", "October", "December"]),
        day=draw.randint(1, 28),
        year=draw.randint(1935, 2005),
        phone=f"{draw.randint(201, 989)}-555-{draw.randint(0, 9999):04}",
        weekday=draw.choice(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"]),
        hour=draw.randint(9, 11),
        minute=draw.randrange(10, 60, 5),
        thing=draw.choice(["insurance card", "referral letter", "list of medicines"]),
    )


def measure(size: int) -> dict[str, float]:
    draw = random.Random(1)
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        for number in range(size):
            Path(folder, f"call-{number}.txt").write_text(transcript(draw), encoding="utf-8")
        began = time.perf_counter()
        process = subprocess.Popen([sys.executable, "-m", "offhook", "check", folder, "--json"], stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        wall_s = time.perf_counter() - began
        if os.waitstatus_to_exitcode(status) not in (0, 1):
            sys.exit("offhook check did not reach a verdict.")
        output.seek(0)
        report = json.load(output)
    return {
        "transcripts": len(report["calls"]),
        "checks": len(report["calls"][0]["outcomes"]),
        "findings": len(report["findings"]),
        "wall_s": round(wall_s, 2),
        "cpu_s": round(usage.ru_utime + usage.ru_stime, 2),
        "peak_mb": round(usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=[1, 1000, 10000], help="numbers of transcripts")
    for size in parser.parse_args().sizes:
        print(json.dumps(measure(size)), flush=True)
