"""The card of a roll or an action: its choices, its dice, its outcome and its working."""

from gamerules.language import _
from gamerules.sheet.acting import Scene
from gamerules.sheet.changes import shortfalls
from gamerules.sheet.modifiers import PICKED
from gamerules.view import parts
from gamerules.view.asks import control, switches
from gamerules.view.parts import ButtonPart, Parts, PlayAction, StepsPart, ViewPart
from gamerules.view.throws import with_dice


def card_parts(scene: Scene, about: PlayAction, *, shows_working: bool = False) -> Parts:
    """`about` says whose card it is, and goes with each of its actions."""
    action = about | {"do": "draft"}
    rows: dict[str, list[ViewPart | None]] = {}
    fields: list[ViewPart | None] = []
    more: list[ViewPart | None] = []
    for name, worked in scene.steps.items():
        rule = scene.job.steps[name]
        for ask in worked.asks:
            if rule.more or rule.kind == "sum":
                more.append(control(ask, action, live=True))
            elif ask.kind in ("one", "many", "yes-no"):
                has_row = ask.kind == "one" and not ask.optional
                title = rule.section or (ask.label if has_row else _("Add"))
                rows.setdefault(title, []).extend(switches(ask, action, has_keys=name == "target"))
            elif not (scene.obstacle and ask in scene.awaited):
                thrown = with_dice(scene.scope.game, ask, scene.draft)
                fields.append(control(thrown, action, live=True))
    entries = [parts.group("choice", title, row, title) for title, row in rows.items()]
    entries.append(parts.group("fields", "dice", fields))
    remarks = [*scene.holding(scene.job.remarks)]
    remarks += shortfalls(scene.scope["attacker"], scene.changes.get("attacker", ()))
    if PICKED in scene.draft and not any(rule.counts_as for rule in scene.job.steps.values()):
        remarks.append(_("This roll takes no modifier."))
    verdict = [_verdict(scene), parts.text(" ".join(remarks), "quiet")]
    lines = [line for worked in scene.steps.values() for line in worked.lines]
    working = StepsPart(part="steps", steps=lines) if lines else None
    others = parts.group("fields", "more", more)
    if shows_working:
        fold = parts.group("fold", "working", [others], _("Other modifiers"))
        return [*verdict, *entries, working, fold]
    title = _("The working, other modifiers")
    return [
        *entries,
        *verdict,
        parts.group("fold", "working", [working, others], title, scene.brief),
    ]


def _verdict(scene: Scene) -> ViewPart | None:
    if scene.obstacle:
        return parts.text(scene.obstacle, "bad")
    return parts.text(scene.preview, "outcome") or parts.text(" · ".join(scene.forecast()), "quiet")


def apply_button(scene: Scene, about: PlayAction) -> ButtonPart:
    apply = about | {"do": "apply"}
    return parts.button(_("Apply"), apply, disabled=not scene.outcome, tone="primary", key="Enter")
