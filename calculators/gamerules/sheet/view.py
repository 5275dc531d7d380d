"""The sheet that one plays from: tracks, conditions, and a button for every roll."""

from itertools import groupby

from gamerules import Row, RuleError, show
from gamerules.formula import describe, is_number
from gamerules.formula.values import flattened
from gamerules.language import _
from gamerules.sheet.acting import Scene, Stage
from gamerules.sheet.card import apply_button, card_parts
from gamerules.sheet.character import Character
from gamerules.sheet.form import controls, form
from gamerules.sheet.modifiers import OWN_CONDITIONS
from gamerules.sheet.scope import NotRolledError, Scope
from gamerules.sheet.sheet import Sheet
from gamerules.sheet.step import NEXT, RESULT_SEEN
from gamerules.tables.book import markdown_columns
from gamerules.view import parts
from gamerules.view.asks import Ask, control, switches
from gamerules.view.parts import ButtonPart, Parts, PlayAction, PlayView, ViewPart


def view(who: Character, showing: str) -> PlayView:
    sheet, draft = who.sheet, who.doing["draft"]
    if showing == "edit":
        done = parts.button(_("Done"), {"show": "play"}, tone="primary")
        return parts.page([*form(who), faults_card(sheet)], [done])
    main = [*status(who), *rolls(who), *_facts(sheet), *_homeless(sheet), faults_card(sheet)]
    options = {by: by for by in sheet.play.modifiers}
    modifier = Ask("one", NEXT, "", draft.get(NEXT, ""), options=options, optional=True)
    return parts.page(main, switches(modifier, {"do": "pick"}))


def faults_card(sheet: Sheet) -> ViewPart | None:
    lines = (parts.text(fault, "bad") for fault in sheet.faults)
    return parts.group("card", "faults", lines, _("Not legal yet"))


def status(who: Character) -> Parts:
    """Tracks come first, so that nothing that a wound brings can move them."""
    sheet, action = who.sheet, who.about | {"do": "set"}
    yield parts.group("tracks", "tracks", (_track(sheet, n, action) for n in sheet.play.tracks))
    shown = [name for name, each in sheet.play.conditions.items() if each.show != "never"]
    found = [part for name in shown for part in controls(who, sheet, name) if part]
    content = [
        parts.group("buttons", "switches", (part for part in found if part["part"] == "button")),
        parts.group("fields", "numbers", (part for part in found if part["part"] != "button")),
        *controls(who, sheet, OWN_CONDITIONS),
    ]
    note = " · ".join(sheet.notes) or _("None")
    yield parts.group("fold", "conditions", content, _("Conditions"), note)


def _track(sheet: Sheet, name: str, action: PlayAction) -> ViewPart | None:
    ask, most = sheet.track_ask(name), sheet[f"{name}_max"] or 0
    if sheet.play.tracks[name].kind != "boxes":
        label = _("{track}, of {most}", track=ask.label, most=show(most))
        return control(ask._replace(label=label), action)
    boxes = []
    for box in range(1, int(most) + 1):
        fill = action | {"path": name, "value": str(box - (box == ask.value))}
        boxes.append(parts.button(str(box), fill, on=box <= sheet[name]))
    return parts.group("boxes", name, boxes, ask.label)


def rolls(who: Character) -> Parts:
    """The card of the roll under way stands beneath its button."""
    stages = who.rolls()
    titles = {key: stage.job.label if stage.job.for_each else "" for key, stage in stages.items()}
    for title, keys in groupby(stages, titles.__getitem__):
        content: list[ViewPart | None] = []
        for key in keys:
            content.append(_roll_button(who.sheet, stages[key], who.about | {"job": key}))
            if key == who.doing["job"]:
                content.append(_card(who.scene(key), who.about | {"job": key}))
        yield parts.group("rolls", title, content, title)


def _roll_button(sheet: Sheet, stage: Stage, about: PlayAction) -> ButtonPart:
    job, scope = stage.job, stage.scope({})
    try:
        note = scope.words(job.note).strip(" ·") or (_figures(stage.outer) if job.for_each else "")
    except (RuleError, NotRolledError):
        note = ""  # Its card says what is wrong.
    if note == "0" and "level" in stage.outer.rules and stage.outer["level"] is None:
        note = ""  # An empty level is no level 0.
    is_due = sheet.is_true(job.due_when)
    is_ready = job.for_each or (is_due if job.due_when else scope.holds(job.when))
    button = parts.button(str(stage.outer) if job.for_each else job.label, about | {"do": "begin"})
    return button | {"note": note, "disabled": not is_ready, "tone": "primary" if is_due else ""}


def _card(scene: Scene, about: PlayAction) -> ViewPart | None:
    # A plain roll changes nothing, so it has nothing to apply.
    is_idle = scene.job.for_each and not scene.changes.get("attacker")
    if is_idle and scene.draft.get(RESULT_SEEN) not in (None, "", scene.result):
        return None  # The character has changed since, and a roll that is made stays made.
    apply = parts.group("buttons", "apply", [None if is_idle else apply_button(scene, about)])
    return parts.group("card", "roll", [*card_parts(scene, about, shows_working=True), apply])


def _facts(sheet: Sheet) -> Parts:
    """All that has no button of its own."""
    rolled = {name for job in sheet.play.rolls.values() for name in job.for_each}
    details, lists, texts, entries = [], [], [], {}
    for name, rule in sheet.rules.items():
        if not rule.show or name in rolled or not (sheet[name] or is_number(sheet[name])):
            continue
        if rule.kind == "for-each":
            had = (item for item in sheet.worked(name).members if item["it"])
            lists.append(parts.facts(rule.label, ((str(item), item.shown("it")) for item in had)))
        elif rule.each:
            members = sheet.worked(name).members
            each = ((str(item), item.words(rule.note) or _figures(item)) for item in members)
            lists.append(parts.facts(rule.label, each))
        elif rule.kind == "notes":
            texts.append(parts.text(sheet[name]))
        else:
            details.append((rule.label, shown := describe(sheet[name])))
            if all(map(_is_entry, rows := flattened([sheet[name]]))):
                entries[shown] = [(row.name, row.ref) for row in rows]
    first = parts.facts(_("Details"), details)
    return [first and first | {"entries": entries}, *lists, *texts]


def _is_entry(value: object) -> bool:
    return isinstance(value, Row) and bool(markdown_columns(value.table))


def _figures(entry: Scope) -> str:
    names = [name for name, rule in entry.rules.items() if rule.kind in ("number", "dice")]
    asks = (ask for name in names for ask in entry.worked(name).asks if ask.value != "")
    return " · ".join(f"{ask.label} {ask.shown}" for ask in asks)


def _homeless(sheet: Sheet) -> Parts:
    if values := sheet.homeless.items():
        named = ((path.removesuffix("/level").replace("/", " "), describe(v)) for path, v in values)
        yield parts.facts(_("No longer in the rules"), named)
        yield parts.group("buttons", "forget", [parts.button(_("Forget these"), {"do": "forget"})])
