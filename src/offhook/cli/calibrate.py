"""`offhook calibrate`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from offhook.assertions.calibration import JudgeMeasure, SimilarityMeasure


def calibrate(
    examples: Annotated[Path, typer.Argument(help="A YAML file of good and bad examples, or a folder of marked runs.")],
    suite: Annotated[Path | None, typer.Option(metavar="FILE", help="A suite that names the judge's model.")] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Where to save. [default: calibration.json, beside EXAMPLES]")
    ] = None,
) -> None:
    """Find the similarity threshold that separates good examples from bad, and measure a judge on them.

    Exits 1 if no threshold separates them or the judge is unfit, and 3 if there was nothing but a judge to measure and
    no model is configured.

    Example: offhook calibrate examples.yaml
    """
    if examples.is_dir():
        from offhook.viewer.agreement import agreement_lines

        print("\n".join(agreement_lines(examples)))
        return

    from offhook.assertions.calibration import CALIBRATION_FORMAT, Calibration, read_calibration
    from offhook.assertions.judge import DEFAULT_LOG, NoJudge, configured_judge
    from offhook.assertions.measuring import Examples, measure_judge, measure_similarity
    from offhook.envfile import load_env_file
    from offhook.located import build, read_mapping
    from offhook.record.folder import write_atomically
    from offhook.suite.loading import load_suite
    from offhook.suite.suite import Suite

    load_env_file()
    given, out = build(Examples, read_mapping(examples)), out or examples.with_name("calibration.json")
    earlier = read_calibration(out) if out.exists() else Calibration(format=CALIBRATION_FORMAT)
    judge = configured_judge(load_suite(suite) if suite else Suite(), DEFAULT_LOG) if given.judge else None
    if judge is None and not given.similarity:
        raise NoJudge
    similarity, judges = [], []
    for references in given.similarity:
        similarity.append(measure_similarity(references))
        _print_similarity(similarity[-1])
    for questions in given.judge:
        if judge is None:
            _say(f"Skipped “{questions.question}” {NoJudge()}")
            continue
        judges.append(measure_judge(questions, judge))
        _print_judge(judges[-1])
    measured = Calibration(format=CALIBRATION_FORMAT, similarity=similarity, judges=judges)
    write_atomically(out, earlier.updated_by(measured).model_dump_json(indent=1) + "\n")
    print(f"Saved in {out}")
    if any(measure.threshold is None for measure in similarity) or any(measure.unfit_because for measure in judges):
        raise typer.Exit(1)


def _say(text: str, columns: str = "") -> None:
    from offhook.record.folder import one_line

    print(columns + one_line(text))


def _print_example(good: bool, result: str, text: str, note: str | None) -> None:
    _say(f"{f'({note}) ' if note else ''}{text}", f"  {'good' if good else 'bad':4}  {result:>6}  ")


def _print_similarity(measure: "SimilarityMeasure") -> None:
    _say(f"Similarity to “{measure.reference}”, by {measure.model}")
    for one in measure.examples:
        _print_example(one.good, f"{one.score:.3f}", one.text, one.note)
    worst_good = min(one.score for one in measure.examples if one.good)
    best_bad = max(one.score for one in measure.examples if not one.good)
    edges = f"the worst good example scores {worst_good:.3f}, and the best bad one {best_bad:.3f}"
    if measure.threshold is None:
        print(f"No threshold separates them: {edges}. Use a rule or a judge.\n")
    else:
        print(f"Threshold {measure.threshold:g}: {edges}.\n")


def _print_judge(measure: "JudgeMeasure") -> None:
    from offhook.gate.odds import interval

    _say(f"“{measure.question}”, judged by {measure.model}")
    for one in measure.examples:
        _print_example(one.good, {True: "yes", False: "no", None: "error"}[one.said_yes], one.text, one.note)
    low, high = interval(measure.agreed, len(measure.examples))
    print(
        f"Agreement {measure.agreed} of {len(measure.examples)} (95% interval {low:.0%} to {high:.0%}), "
        f"misses {measure.misses}, false alarms {measure.false_alarms}, errors {measure.errors}."
    )
    reasons = "; ".join(measure.unfit_because)
    _say(
        f"{measure.model} is UNFIT to judge this: {reasons}."
        if reasons
        else f"{measure.model} is fit, on these examples."
    )
    print()
