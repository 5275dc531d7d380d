"""Tries a sheet and a fight: a new character, a hurt one, each sample, every roll and action."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, takewhile

from gamerules import Formula, Game, InputError, Row, RuleError, show
from gamerules.calculator.calculator import errors_of
from gamerules.dice.rolling import seeded
from gamerules.fight.roster import admit
from gamerules.fight.scenes import INITIATIVE, actions_on_offer, scene_of
from gamerules.fight.state import Fight, fight_rules, new_fight, new_fighter
from gamerules.formula import is_number
from gamerules.numbers import plain
from gamerules.saved.desk import first_sight
from gamerules.sheet.acting import RESULT, Stage
from gamerules.sheet.changes import set_to
from gamerules.sheet.character import ALONE, Character, SavedCharacter, new_character
from gamerules.sheet.from_rows import figure_of, new_sheet, rows_on_offer
from gamerules.sheet.gifts import gift_faults
from gamerules.sheet.rules import Rule, sheet_rules
from gamerules.sheet.sheet import Sheet, blank_sheet
from gamerules.view.asks import Answers, Stored
from rulesite.answers.probes import Fault

_MOST_OPTIONS = 200
_MOST_OWNED = 6
_MOST_ENTRIES = 2
_THROWS = 3
_FIX = "Mend the formula, or the row that it reads."
_FIX_FOR_HURT = "Give the formula a bound, as in max(pool, 0), or bar the roll with 'unless'."
_FIX_FOR_UNUSED = (
    "Only fields are filled. Fill those that it is worked out from, as in with: {most_hp: row.hp},"
    " or make it a field: {optional: yes, default: FORMULA}."
)


def play_faults(game: Game) -> Iterator[Fault]:
    """Each fault is at `sheet` or `fight`, and then at a path in that file."""
    for path in sheet_rules(game).older_saves.values():
        game.load(path)
    try:
        # What fails for the unhurt would fail again.
        yield from [*_usual_faults(game)] or _hurt_faults(blank_sheet(game))
        for page in game.data["tools"]:
            first_sight(game, page)
    except RuleError as error:
        yield Fault(errors_of(error)[""], _FIX, ("sheet",))


def _usual_faults(game: Game) -> Iterator[Fault]:
    blanks = [blank_sheet(game, is_foe=is_foe) for is_foe in (False, True)]
    equipped = [_equipped(sheet, _MOST_OWNED) for sheet in blanks]
    fuller = (*(_equipped(blanks[0], most) for most in (1, 2)), equipped[0])
    # Rules need have no answer for a character whom they forbid.
    allowed = [*takewhile(lambda sheet: _is_allowed(sheet, blanks[0]), fuller)]
    yield from (
        [fault for sheet in blanks for fault in _sheet_faults(sheet, ("sheet", "fields"))]
        or next(filter(None, ([*_list_faults(sheet)] for sheet in allowed)), [])
    )
    yield from (Fault(cause, _FIX, ("sheet",)) for cause in gift_faults(equipped[0]))
    yield from _row_faults(game, sheet_rules(game).samples, ("sheet", "samples"))
    yield from _roll_faults({**_rolls(equipped[0]), **_rolls(blanks[0])}, _MOST_OPTIONS)
    for sheet in allowed[-1:]:
        yield from _roll_faults(_one_of_each(_rolls(sheet)), 0)
    if "fight" in game.data["tools"]:
        yield from _row_faults(game, fight_rules(game).foes, ("fight", "foes"))
        yield from _fight_faults(blanks, _MOST_OPTIONS)
        yield from _fight_faults(equipped, _MOST_OWNED)


def _hurt_faults(blank: Sheet) -> Iterator[Fault]:
    """Of one who has lost all of every track, and has every condition."""
    lost: Answers = {f"{name}_lost": plain(blank[f"{name}_max"] or 0) for name in blank.play.tracks}
    switches = (ask.path for ask in blank.asks.values() if ask.kind == "yes-no")
    hurt = blank.having(lost | dict.fromkeys(filter(blank.is_in_play, switches), True))
    for name in hurt.play.tracks:
        set_to(hurt, name, hurt[name] - 1)  # Raises, if its effects have no end.
    offered = _one_of_each(_rolls(hurt))
    rolls = {k: s for k, s in offered.items() if not any(s.scene({}).holding(s.job.unless))}
    for fault in chain(_sheet_faults(hurt, ("sheet", "fields")), _roll_faults(rolls, 0)):
        yield Fault(f"with every wound and condition: {fault.cause}", _FIX_FOR_HURT, fault.at)


def _sheet_faults(sheet: Sheet, at: tuple[str, ...]) -> Iterator[Fault]:
    for _scope, name, worked in sheet.walk():
        for cause in worked.errors:
            yield Fault(cause, _FIX, (*at, name))
    yield from (Fault(cause, _FIX, at) for cause in gift_faults(sheet))


def _row_faults(game: Game, sources: Mapping[str, Rule], at: tuple[str, ...]) -> Iterator[Fault]:
    unused: dict[str, Fault] = {}
    for ref, name in rows_on_offer(game, sources).items():
        try:
            sheet = new_sheet(game, sources, ref, is_foe=at[0] == "fight")
        except RuleError as error:
            yield Fault(f"for {name}: {error}", _FIX, at)
            continue
        yield from (f._replace(cause=f"for {name}: {f.cause}") for f in _sheet_faults(sheet, at))
        for column, cause in _contradictions(sheet, row := game.row(ref), sources[row.table.id]):
            unused.setdefault(column, Fault(cause, _FIX_FOR_UNUSED, at))
    yield from unused.values()


def _contradictions(sheet: Sheet, row: Row, source: Rule) -> Iterator[tuple[str, str]]:
    """A column fills no track and no derived value, though it has the name of one."""
    read = (name for text in source.given.values() for name in sheet.game.formula(text).names)
    unused = row.table.columns.keys() - {name.removeprefix("row.") for name in read}
    for key in sorted(unused & sheet.rules.keys()):
        if isinstance(row[key], Formula) and row[key].names:
            continue
        cell = figure_of(row[key], {})
        if sheet.rules[key].kind in ("formula", "total") and is_number(cell):
            own = [sheet[name] for name in (f"{key}_max", key) if name in sheet.rules]
            if is_number(own[0]) and cell not in own:
                figures = f"{show(cell)} in its table, but {show(own[0])} on its sheet"
                yield key, f"{row} has '{key}' {figures}"


def _equipped(sheet: Sheet, most: int) -> Sheet:
    """With things in each list, at any depth, which a blank sheet's formulas never get to read."""
    filled: Answers = {}
    while fresh := {path: v for path, v in _fillings(sheet, most) if path not in filled}:
        sheet, filled = sheet.having(fresh), filled | fresh
    return sheet


def _fillings(sheet: Sheet, most: int) -> Iterator[tuple[str, Stored]]:
    for scope, name, worked in sheet.walk():
        yield from ((ask.path, [*ask.options][:most]) for ask in worked.asks if ask.kind == "many")
        if (rule := scope.rules[name]).kind == "entries" and not rule.in_play:
            for number in range(1, min(most, _MOST_ENTRIES) + 1):
                yield f"{scope.path}{name}/{number}/{next(iter(rule.each))}", ""


def _is_allowed(sheet: Sheet, blank: Sheet) -> bool:
    """As far as its lists decide that. What cannot be worked out is a fault to be found."""
    with suppress(RuleError):
        is_affordable = all(spent <= allowed for _label, spent, allowed in sheet.budgets())
        tests = sheet.play.faults.values()
        return is_affordable and all(blank.holds(test) for test in tests if sheet.holds(test))
    return True


def _list_faults(sheet: Sheet) -> Iterator[Fault]:
    """Only formulas count: the things themselves were chosen blindly, and may not be legal."""
    found: list[tuple[str, tuple[str, ...]]] = [
        (str(worked.fault), ("fields", (scope.path + name).partition("/")[0]))
        for scope, name, worked in sheet.walk()
        if worked.fault
    ]
    for section, read in (
        ("summary", lambda: [*map(sheet.words, sheet.play.summary)]),
        ("budgets", lambda: [*sheet.budgets()]),
        ("faults", lambda: sheet.faults),
    ):
        try:
            read()
        except RuleError as error:
            found = found or [(errors_of(error)[""], (section,))]
    for cause, at in found:
        yield Fault(f"with things in each list: {cause}", _FIX, ("sheet", *at))


def _as_character(sheet: Sheet) -> SavedCharacter:
    return new_character(sheet.game, "tried", sheet.answers, is_foe=sheet["is_foe"])


def _rolls(sheet: Sheet) -> dict[str, Stage]:
    """Those that it offers."""
    rolls, alone = Character(sheet.game, _as_character(sheet)).rolls(), sheet.inner(ALONE)
    return {
        key: each for key, each in rolls.items() if each.job.for_each or alone.holds(each.job.when)
    }


def _one_of_each(rolls: Mapping[str, Stage]) -> dict[str, Stage]:
    return {key.split()[0]: stage for key, stage in rolls.items()}


def _roll_faults(rolls: Mapping[str, Stage], most_options: int) -> Iterator[Fault]:
    for key, stage in rolls.items():
        yield from _job_faults(stage, ("sheet", "rolls", key.split()[0]), most_options)


def _fight_faults(sheets: list[Sheet], most_options: int) -> Iterator[Fault]:
    fight = Fight(sheets[0].game, new_fight(sheets[0].game), {})
    for sheet in sheets:
        admit(fight, new_fighter(_as_character(sheet)))
    for key in fight.fighters:
        if fight.rules.initiative:
            initiative = scene_of(fight, f"{INITIATIVE} {key}").stage
            yield from _job_faults(initiative, ("fight", "initiative"), most_options)
        fight.state["turn"] = key
        for action, stage in actions_on_offer(fight).items():
            yield from _job_faults(stage, ("fight", "actions", action), most_options)


def _job_faults(stage: Stage, at: tuple[str, ...], most_options: int) -> Iterator[Fault]:
    """With each switch, and every option of its first choice: any weapon may read a missing row."""
    every = stage.scene({}).asks.values()
    asks = [a for a in every if a.kind == "one" and a.path != "target"]
    usual: Answers = {a.path: next(iter(a.others)) for a in asks if a.others and not a.value}
    drafts = [
        usual | {ask.path: key}
        for ask in asks[:1]
        for key in [*ask.options, *ask.others][:most_options]
    ]
    drafts += (usual | {ask.path: not ask.value} for ask in every if ask.kind == "yes-no")
    random = seeded(0)
    for draft in [Answers(), *[usual] * _THROWS, *drafts]:
        try:
            found = [scene := stage.scene(draft), scene.rolled(random)]
        except InputError:
            continue
        for each in found:
            faults = {(*at, "steps", name): worked.fault for name, worked in each.steps.items()}
            for place, fault in (faults | {at: each.fault}).items():
                if isinstance(fault, RuleError):
                    own = at if place[-1] == RESULT else place
                    yield Fault(errors_of(fault)[""], _FIX, own)
                    return
