"""What the page shows: `report.json`, and each call's turns, times and waveform."""

import datetime
import inspect
import json
from pathlib import Path
from typing import Any
from urllib.parse import quote

from offhook.billing import total
from offhook.billing.cost import money
from offhook.errors import UsageError
from offhook.record.call import Call
from offhook.record.folder import call_folder
from offhook.record.marks import finding_ids
from offhook.reports.page.sound import outline
from offhook.reports.page.timeline import deeds_of, moments_of, turns_of
from offhook.reports.report import Report, as_json
from offhook.trades.catalogue import built_in_checks

PAGE_FORMAT = 1

Content = dict[str, Any]


def content_of(report: Report, folder: Path) -> Content:
    content: Content = json.loads(as_json(report))
    findings = report.findings
    for shown, finding, name in zip(content["findings"], findings, finding_ids(findings), strict=True):
        shown |= {"id": name, "fails": report.fails_the_build(finding)}
    # The same few reasons come up in every call.
    reasons: dict[str, int] = {}
    for shown, call in zip(content["calls"], report.calls, strict=True):
        shown["skipped"] = {check: reasons.setdefault(why, len(reasons)) for check, why in shown["skipped"].items()}
        shown |= {"medium": call.medium, "turns": turns_of(call), "moments": moments_of(call), **_sound(call, folder)}
        shown["deeds"] = deeds_of(call)
        shown["cost"] = str(report.costs[call.id]) if call.id in report.costs else None
    if cost := content["cost"]:
        cost["shown"] = str(total(report.costs.values()))
        for charge in cost["charges"]:
            charge["shown"] = "no price" if charge["dollars"] is None else money(charge["dollars"])
    checks = dict.fromkeys(outcome.check for outcome in report.outcomes)
    return content | {
        "page_format": PAGE_FORMAT,
        "name": folder.resolve().name,
        "checked_at": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
        "started_at": min((call.started_at for call in report.calls if call.started_at), default=None),
        "targets": sorted({str(target) for call in report.calls if (target := _target(call))}),
        "checks": [[check, _about(check)] for check in checks],
        "about_trades": report.about_trades,
        "skip_reasons": list(reasons),
    }


def audio_file(folder: Path, call_id: str) -> Path:
    return call_folder(folder, call_id) / "audio.wav"


def _target(call: Call) -> object:
    line = call.settings.get("line")
    return line.get("target") if isinstance(line, dict) else None


def _sound(call: Call, folder: Path) -> dict[str, Any]:
    file = audio_file(folder, call.id)
    if not file.is_file():
        return {}
    try:
        return {"audio": {"url": f"calls/{quote(call.id, safe='')}/audio.wav", **outline(file)}}
    except UsageError as error:
        return {"no_audio": str(error)}


def _about(check: str) -> str:
    described = inspect.getdoc(built_in_checks()[check].function) if check in built_in_checks() else None
    return " ".join((described or "").split("\n\n")[0].replace("`", "").split())
