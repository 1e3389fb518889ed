"""How well the reader tells what a sentence does, on sentences that it has not learnt from.

    uv run python benchmarks/reading_acts.py                   # the sentences in tests/sentences
    uv run python benchmarks/reading_acts.py --say agent "Please hold for the nurse."

A file's name starts with its speaker, and it is written as examples are.
"""

import argparse
import json
from pathlib import Path

from offhook.reading.examples import read_examples, with_families
from offhook.reading.reading import LIKELY, PERHAPS, SURE, Reading
from offhook.suite.trade import bundled_trades


def likeliest(reading: Reading) -> str:
    def acts(scores: dict[str, float]) -> dict[str, float]:
        return {act: round(score, 2) for act, score in scores.items() if score >= PERHAPS}

    return "\n".join(f"  {sentence.text}  {acts(dict(sentence.scores))}" for sentence in reading.sentences)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--trade", default="general", choices=list(bundled_trades()))
    parser.add_argument("--say", nargs="+", metavar="TEXT", help="a speaker, and then turns to read")
    parser.add_argument("--show", action="store_true", help="print the sentences that it gets wrong")
    options = parser.parse_args()
    reader = bundled_trades()[options.trade].reader
    if options.say:
        print("\n".join(likeliest(reader.read(text, options.say[0])) for text in options.say[1:]))
        return
    for file in options.files or sorted((Path(__file__).parent.parent / "tests" / "sentences").glob("*.yaml")):
        speaker = "agent" if file.name.startswith("agent") else "caller"
        read = [(example, reader.read(example.text, speaker)) for example in read_examples(file)]
        acts = {act for example, _ in read for act in example.acts}
        figures = {}
        for name, bar in (("perhaps", PERHAPS), ("likely", LIKELY), ("sure", SURE)):
            found = [act in with_families(e.acts) for e, reading in read for act in acts if reading.score(act) >= bar]
            wanted = sum(len(example.acts) for example, _ in read)
            figures[name] = {"right": round(sum(found) / len(found), 2), "found": round(sum(found) / wanted, 2)}
        for example, reading in read if options.show else ():
            if not all(reading.does(act) for act in example.acts):
                print(" + ".join(example.acts), likeliest(reading))
        print(json.dumps({"file": file.name, "sentences": len(read), **figures}))


if __name__ == "__main__":
    main()
