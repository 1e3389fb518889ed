"""Count the identical pairs among five summaries of one ticket, at temperature 0.7 and at 0."""

import itertools

from golden import TICKETS
from summariser import summarise

import offhook

TEMPERATURES = (0.7, 0)


def identical_pairs(outputs: tuple[str, ...]) -> int:
    return sum(one == other for one, other in itertools.combinations(outputs, 2))


if __name__ == "__main__":
    for temperature in TEMPERATURES:
        outputs = offhook.Session().sample(summarise, TICKETS[0].text, temperature).outputs
        print(f"Temperature {temperature}: {identical_pairs(outputs)} of 10 pairs are identical.")
        for output in outputs:
            print(f"  {output!r}")
