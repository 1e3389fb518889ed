"""JUnit XML: a test suite for each call, and a test case for each check."""

from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from offhook.record.finding import Outcome
from offhook.record.folder import one_line
from offhook.reports.report import Report


def as_junit(report: Report) -> str:
    root = Element("testsuites", name="offhook")
    for call, outcomes in report.by_call():
        suite = SubElement(root, "testsuite", name=one_line(call.id), time=f"{call.duration or 0:.1f}")
        placed = SubElement(suite, "testcase", classname=one_line(call.id), name="valid-call")
        if call.status != "valid":
            SubElement(placed, "skipped", message=one_line(f"{call.status}: {call.reason}"))
        elif why := report.verdict.unjudged.get(call.id):
            SubElement(placed, "skipped", message=one_line(f"not judged: {why}"))
        for outcome in outcomes:
            _add_case(suite, outcome, report)
    if report.verdict.result == "inconclusive":
        # Else a viewer would show green for a run that proved nothing.
        case = SubElement(SubElement(root, "testsuite", name="run"), "testcase", classname="run", name="verdict")
        SubElement(case, "error", message=one_line(f"Inconclusive. {report.verdict.reason}"))
    for group in [root, *root]:
        for total, tag in {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}.items():
            group.set(total, str(len(list(group.iter(tag)))))
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="utf-8", xml_declaration=True).decode() + "\n"  # type: ignore[no-any-return]


def _add_case(suite: Element, outcome: Outcome, report: Report) -> None:
    case = SubElement(suite, "testcase", classname=one_line(outcome.call), name=outcome.check)
    details = "\n".join(one_line(f"{f.file}:{f.line}: {f.message} “{f.quote}”") for f in outcome.findings)
    if any(map(report.fails_the_build, outcome.findings)):
        first = outcome.findings[0]
        SubElement(case, "failure", message=one_line(first.message), type=first.severity).text = details
        return
    if outcome.result == "skipped":
        SubElement(case, "skipped", message=one_line(outcome.reason or ""))
    if details:
        SubElement(case, "system-out").text = details
