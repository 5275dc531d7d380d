"""A game's play/sheet.yaml and play/fight.yaml, as the data that the two engines read."""

from collections.abc import Sequence
from pathlib import Path

from gamerules import Game, limits
from gamerules.fight.scenes import INITIATIVE
from gamerules.fight.state import FightRules
from gamerules.names import identifier
from gamerules.sheet.modifiers import OWN_CONDITIONS
from gamerules.sheet.picks import counts
from gamerules.sheet.rules import Budget, Condition, Job, Rule, SheetRules, Track
from rulesite.model.game_files import GameFiles
from rulesite.model.kinds import PLAY_KINDS
from rulesite.model.play_jobs import jobs_of, roll_steps
from rulesite.model.play_values import ENTERED, Rules, effects_of, named, rule_of
from rulesite.model.proofread_play import proofread_play
from rulesite.model.quotes import with_figures
from rulesite.model.validation import Data, validate
from rulesite.model.yaml_source import Mapping, Node, place_of
from rulesite.problems import Place, Problems


def add_play(
    game: Game, sources: GameFiles, paths: dict[str, Path], problems: Problems
) -> dict[str, Mapping]:
    """Gives the game its `play` and `tools`, and returns the files that they came from."""
    before, declared = len(problems), {}
    files: dict[str, Mapping] = {}
    for kind, path in paths.items():
        if kind not in PLAY_KINDS:
            problems.unknown(Place(path), "this file is never read", kind, PLAY_KINDS)
        elif (file := sources.read(path, kind)) is not None:
            _fill_quotes(game, file, file.place, problems)
            files[kind], declared[kind] = file, validate(kind, file, problems)
    if "fight" in paths and "sheet" not in paths:
        fix = "Add play/sheet.yaml, which says what a fighter has."
        problems.add(Place(paths["fight"]), "a fight needs a sheet", fix)
    if len(problems) > before or not (sheet := declared.get("sheet")):
        return {}
    rules = _sheet(game, sheet)
    game.data["play"], game.data["tools"] = {"sheet": _as_json(rules)}, ["characters"]
    if fight := declared.get("fight"):
        game.data["play"]["fight"] = _as_json(_fight(game, dict(rules.fields), fight))
        game.data["tools"].append("fight")
    proofread_play(game, files, problems)
    return files


def _fill_quotes(game: Game, node: Node, place: Place, problems: Problems) -> Node:
    """Replace each {{ table/row/column }}, so that a figure stands once, in its table."""
    if isinstance(node, str):
        return with_figures(game, node, place, problems)
    if isinstance(node, Mapping):
        node.update({k: _fill_quotes(game, node[k], place_of(node, k), problems) for k in node})
    else:
        node[:] = (_fill_quotes(game, v, place_of(node, i), problems) for i, v in enumerate(node))
    return node


def _as_json(value: object) -> object:
    """What `read_as` reads. A record leaves out the settings that it has by default."""
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        usual = getattr(value, "_field_defaults", {})
        settings = value._asdict().items()
        value = {k: v for k, v in settings if k not in usual or (v or "") != (usual[k] or "")}
    if isinstance(value, dict):
        return {key: _as_json(each) for key, each in value.items()}
    return [_as_json(each) for each in value] if isinstance(value, list | tuple) else value


def _sheet(game: Game, sheet: Data) -> SheetRules:
    fields = {"name": Rule("text", "@name")}
    for section in ("fields", "derived", "hidden"):
        for name, spec in named(sheet[section], game.numbers):
            is_listed = section != "hidden" and name != "name" and "calculator" not in spec
            fields[name] = rule_of({"show": is_listed, **spec}, is_derived=section != "fields")
    tracks, conditions = {}, {}
    for name, track in named(sheet["tracks"]):
        fields |= _track_fields(name, track)
        lost, regained = effects_of(track["when_lost"]), effects_of(track["when_regained"])
        tracks[name] = Track(
            track["label"], track["kind"], lost, regained, identifier(track["overflow"])
        )
    for name, spec in _conditions(game, sheet["conditions"]).items():
        fields[name] = _condition_field(spec)
        conditions[name] = Condition(**{key: spec[key] for key in Condition._fields if key in spec})
    step = next((track["step"] for track in sheet["tracks"].values()), "1")
    modifier = Rule("number", "@modifier", min="-99", max="99", step=step)
    own = {"name": Rule("text", "@condition"), "modifier": modifier}
    fields[OWN_CONDITIONS] = Rule("entries", "@condition", each=own, in_play=True)
    for name, path in _levels(game, fields).items():
        field, row, _level = path.split("/")
        fields.setdefault(name, Rule("formula", formula=f"{field}.{identifier(row)}"))
    rolls = jobs_of(game, fields, sheet["rolls"])
    steps = (step for job in rolls.values() if job.for_each for step in job.steps.values())
    older = sheet["older_saves"]
    return SheetRules(
        fields=fields,
        tracks=tracks,
        conditions=conditions,
        budgets={label: Budget(**budget) for label, budget in sheet["budgets"].items()},
        faults=sheet["faults"],
        rolls=rolls,
        samples=_sources(game, fields, sheet["samples"]),
        summary=sheet["summary"],
        modifiers=sheet["modifiers"] if any(step.counts_as for step in steps) else [],
        older_saves={name: f"{older}.{name}" for name in ("values", "status", "draft") if older},
    )


def _track_fields(name: str, track: Data) -> Rules:
    label, low, high = track["label"], str(-limits.TRACK), str(10 * limits.TRACK)
    left = f"{name}_max - {name}_lost"
    now = {"health": left, "points": f"max({left}, 0)", "boxes": f"{name}_lost"}[track["kind"]]
    lost = Rule("number", label, min=low, max=high, step=track["step"], in_play=True)
    return {
        f"{name}_max": Rule("size", formula=track["max"], step=track["step"]),
        f"{name}_lost": lost._replace(was=[f"{identifier(old)}_lost" for old in track["was"]]),
        name: Rule("formula", label, formula=now, in_play=True),
    }


def _condition_field(spec: Data) -> Rule:
    return Rule(
        kind="formula" if "when" in spec else "number" if spec["number"] else "yes-no",
        label=spec["label"],
        formula=spec.get("when", ""),
        when=spec.get("while", ""),
        row=spec.get("row", ""),
        max=str(limits.TRACK),
        was=[*map(identifier, spec["was"])],
        in_play=True,
    )


def _conditions(game: Game, declared: Data) -> Data:
    conditions = {}
    for name, spec in named(declared):
        if not (table := game.tables.get(spec.get("table", ""))):
            conditions[name] = spec
        for row in table or ():
            ref = f"{identifier(row.table.id)}.{identifier(row.id)}"
            modifier = {"modifier": f"{ref}.modifier"} if row.get("modifier") else {}
            own = {"label": row.name, "row": ref, "was": row.aliases}
            conditions[identifier(row.id)] = modifier | spec | own
    return conditions


def _levels(game: Game, fields: Rules) -> dict[str, str]:
    """The path of each `for_each` level, by its row's own name in formulas."""
    levels: dict[str, str] = {}
    for name, rule in fields.items():
        for row in game.tables.get(rule.tables[0], ()) if rule.kind == "for-each" else ():
            if counts(row, rule.having, rule.without):
                levels.setdefault(identifier(row.id), f"{name}/{row.id}/level")
    return levels


def _sources(game: Game, fields: Rules, declared: Data) -> Rules:
    def earlier(rule: Rule) -> Sequence[str]:
        """A spider's `poison` column is no reason for it to be Poisoned."""
        return () if rule.in_play else rule.was

    asked = (name for name, rule in fields.items() if rule.kind in ENTERED)
    paths = {key: name for name in asked for key in (*earlier(fields[name]), name)}
    paths |= {name: name for name in paths.values()} | _levels(game, fields)
    sources = {}
    for table, source in declared.items():
        columns = list(game.tables[table].columns)[1:] if table in game.tables else ()
        given = {"name": "name"} | {paths[key]: f"row.{key}" for key in columns if key in paths}
        for key, formula in source["with"].items():
            path = key if "/" in key else paths.get(identifier(key), key)
            given[f"{path}/level" if f"{path}/level" in paths.values() else path] = formula
        sources[table] = Rule("rows", tables=[table], only=source["only"], given=given)
    return sources


def _fight(game: Game, fields: Rules, fight: Data) -> FightRules:
    initiative, own = {}, fight.get("initiative", {})
    if own:
        rule = Rule("roll", "@initiative", add={INITIATIVE: own["add"]} if "add" in own else {})
        steps = roll_steps(INITIATIVE, rule, own["roll"])
        initiative[INITIATIVE] = Job(rule.label, steps, then=(), title=rule.label)
    return FightRules(
        round=fight["round"],
        initiative=initiative,
        ties=own.get("ties", ""),
        by_side=own.get("by_side", False),
        every_round=own.get("every_round", False),
        lowest_first=own.get("lowest_first", False),
        actions=jobs_of(game, fields, fight["actions"]),
        down_when=fight["down_when"],
        gone_when=fight["gone_when"],
        each_round=effects_of(fight["each_round"]),
        after_turn=effects_of(fight["after_turn"]),
        rest=identifier(fight["rest"]),
        options={identifier(name): label for name, label in fight["options"].items()},
        foes=_sources(game, fields, fight["foes"]),
    )
