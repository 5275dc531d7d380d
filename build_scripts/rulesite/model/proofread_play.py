"""Checks each part of a sheet and of a fight."""

from collections.abc import Mapping

from gamerules import Game
from gamerules.fight.state import fight_rules
from gamerules.names import identifier
from gamerules.sheet.rules import Rule, Track, sheet_rules
from rulesite.model import yaml_source
from rulesite.model.play_places import SECTIONS, home_of, homes_in, written_at
from rulesite.model.play_reader import Reader
from rulesite.model.play_values import ENTERED
from rulesite.model.proofread_jobs import proofread_effects, proofread_job
from rulesite.model.proofread_settings import proofread_settings
from rulesite.model.yaml_source import place_of
from rulesite.problems import Problems


def proofread_play(
    game: Game, files: Mapping[str, yaml_source.Mapping], problems: Problems
) -> None:
    rules, file = sheet_rules(game), files["sheet"]
    sheet = Reader(game, problems, file.place, rules.fields).knowing(["is_foe"])
    homes = homes_in(file)
    for section in SECTIONS[:-1]:
        for key in written_at(file, section):
            if (other := homes[identifier(key)][0]) != section:
                cause = f"'{key}' is the name of two things, here and under '{other}'"
                problems.add(place_of(file, section, key), cause, "Rename one.")
    for name, rule in rules.fields.items():
        if home := home_of(name, homes):
            sheet.at(file, *home).rule(rule)
            sheet.at(file, *home).own_names([name])
            sheet.at(file, *home).old_names(name, rules.fields)
            if home[0] not in ("tracks", "conditions") and name in homes:
                proofread_settings(written_at(file, *home), rule, problems)
    for name, track in rules.tracks.items():
        proofread_effects(sheet, track.when_lost, file, "tracks", name, "when_lost")
        proofread_effects(sheet, track.when_regained, file, "tracks", name, "when_regained")
        if track.overflow:
            _proofread_overflow(sheet.at(file, "tracks", name, "overflow"), name, rules.tracks)
    actions = fight_rules(game).actions if "fight" in files else {}
    jobs = [*rules.rolls.values(), *actions.values()]
    kinds = [step.counts_as for job in jobs for step in job.steps.values()]
    for name, condition in rules.conditions.items():
        (here := sheet.at(file, "conditions", name)).formulas(condition.modifier)
        for kind in condition.counts_on:
            problems.misspelt(here.place, f"no roll counts as '{kind}'", kind, kinds)
    for label, budget in rules.budgets.items():
        sheet.at(file, "budgets", label).formulas(*budget)
    sheet.at(file, "faults").messages(rules.faults)
    sheet.at(file, "summary").words(*rules.summary)
    for name, job in rules.rolls.items():
        proofread_job(sheet.knowing(["attacker", "in_fight"]), job, file, "rolls", name)
    for table, source in rules.samples.items():
        _proofread_source(sheet.at(file, "samples", table), table, source)
    if "fight" in files:
        _proofread_fight(sheet, files["fight"])


def _proofread_overflow(reader: Reader, name: str, tracks: Mapping[str, Track]) -> None:
    others, into = sorted(tracks.keys() - {name}), tracks[name].overflow
    if reader.require(into, others, f"'{into}' is not another track"):
        for _ in tracks:
            into = tracks[into].overflow if into in tracks else ""
        if into:
            reader.problems.add(reader.place, "these tracks overflow in a circle", "Remove one.")


def _proofread_fight(sheet: Reader, file: yaml_source.Mapping) -> None:
    rules = fight_rules(sheet.game)
    fight = sheet.knowing(["attacker", "in_fight", "fighters", "everyone"], list(rules.options))
    for name, job in rules.actions.items():
        proofread_job(fight, job, file, "actions", name)
    for name, job in rules.initiative.items():
        proofread_job(fight, job, file, name)
    sheet.at(file, "initiative").formulas("" if rules.ties == "reroll" else rules.ties)
    sheet.at(file, "down_when").formulas(rules.down_when)
    sheet.at(file, "gone_when").formulas(rules.gone_when)
    proofread_effects(sheet, rules.each_round, file, "each_round")
    proofread_effects(sheet, rules.after_turn, file, "after_turn")
    if rules.rest:
        rolls = [name for name, job in sheet_rules(sheet.game).rolls.items() if not job.for_each]
        sheet.at(file, "rest").require(rules.rest, rolls, f"the sheet has no roll '{rules.rest}'")
    for table, source in rules.foes.items():
        _proofread_source(sheet.at(file, "foes", table), table, source)


def _proofread_source(reader: Reader, table: str, source: Rule) -> None:
    if reader.table(table):
        row = reader.knowing(["it", "name"], {"row": Rule("pick", tables=[table])})
        row.formulas(source.only, *source.given.values())
        for path in source.given:
            _proofread_path(reader, path, sheet_rules(reader.game).fields, *path.split("/"))


def _proofread_path(
    reader: Reader, path: str, rules: Mapping[str, Rule], name: str, *rest: str
) -> None:
    """It leads, through rows and numbered entries, to something that can be filled in."""
    fields = [key for key, rule in rules.items() if rule.kind in (*ENTERED, "for-each")]
    if not reader.require(name, fields, f"'{path}' is not under the sheet's 'fields'"):
        return
    rule = rules[name]
    table = reader.game.tables.get(rule.tables[0]) if rule.kind == "for-each" else None
    if rest[1:] and rule.each and (table.find(rest[0]) if table else rest[0].isdecimal()):
        _proofread_path(reader, path, rule.each, *rest[1:])
    elif rest or table:
        fix = "Write a field, a row of one (skills/climb), or an entry's (attacks/1/name)."
        reader.problems.add(reader.place, f"'{path}' is nothing that can be filled in", fix)
