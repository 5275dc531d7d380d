"""A game whose author has done nothing for search."""

from tests.support import write

SCHOOLS = ("Frost", "Storm", "Stone")
CLASSES = ("Wizard", "Druid", "[Wizard, Druid]", "Priest")
BEASTS = ("Lizard", "Otter", "Pike", "炎の魔法狐")
SPEEDS = (
    "walk 30 ft., swim 40 ft.",
    "walk 20 ft., swim 10 ft.",
    "walk 5 ft., swim 60 ft.",
    "walk 25 ft.",
)
IMMUNITIES = ("[cold]", "[cold, fire]", "[fire from spells]", "[]")
TRAINING = (
    "Save: STR 4, DEX 2; Skill: Hide 5",
    "Save: DEX 3, STR 1; Skill: Hide 6",
    "Save: DEX 7, STR 8; Skill: Dive 2, Hide 1",
    "",
)
FILLER = "Nothing of note happens for a long while, and then nothing more. " * 5


def spell(number):
    return (
        f"  - {{name: Charm of {number + 100}, level: {number % 4}, school: {SCHOOLS[number % 3]},"
        f" classes: {CLASSES[number // 4 % 4]}, ritual: {'yes' if number > 20 else 'no'},"
        f" range: {number}0 feet, about: Hums.}}\n"
    )


FILES = {
    "mkdocs.yml": "site_name: Small\ntheme: {name: rulesite}\nplugins: [rulesite]\n",
    "rules_data/small/game.yaml": (
        "name: Small\nnumbers: {vigor: {min: 1, max: 9}, grit: {min: 1, max: 9}}\n"
    ),
    "rules_data/small/spells.yaml": (
        "columns: {name: Spell, level: number, school: School, classes: {list: yes},"
        " ritual: yes-no, range: Range, about: markdown}\nrows:\n"
        "  - {name: Glacier Step, level: 3, school: Frost, classes: Wizard, range: 15 feet,\n"
        f"     about: '{FILLER} A **bridge of rime** forms over the café. {FILLER}'}}\n"
        + "".join(map(spell, range(1, 25)))
    ),
    "rules_data/small/beasts.yaml": (
        "columns: {name: Beast, hit_points: number, speed: Speed, immunities: {list: yes},"
        " strength: number, training: Training,"
        " tame: {type: yes-no, words: [sometimes]}}\nrows:\n"
        + "".join(
            f"  - {{name: {name}, hit_points: {points}, speed: '{speed}', immunities: {immune},"
            f" strength: {points + 10}, training: '{training}',"
            f" tame: {'sometimes' if name == 'Pike' else 'no'}}}\n"
            for name, points, speed, immune, training in zip(
                BEASTS, (3, 5, 9, 12), SPEEDS, IMMUNITIES, TRAINING, strict=True
            )
        )
    ),
    "rules_data/small/monsters.yaml": (
        "columns: {name: Monster, menace: number, breed: Breed, armor: Armor, gait: Gait,"
        " venom: Venom, saves: Saving throws}\nrows:\n"
        + "".join(
            f"  - {{name: {name}, menace: {menace}, breed: {breed}, armor: '7 (hide)',"
            f" gait: '{gait}', venom: {venom}, saves: 'Wis +{menace}, Vim +1'}}\n"
            for name, menace, breed, gait, venom in (
                ("Hag", 5, "fiend", "hop 5, glide 9", "None"),
                ("Imp", 1, "fiend", "hop 5, glide 8", "Mild"),
                ("Baron", 20, "fiend (devil)", "hop 5, glide 7", "''"),
                ("Moth", 2, "vermin", "hop 5 (hop 6, glide 4 at night)", "Mild"),
                ("Grub", 3, "vermin", "hop 1", "None"),
                ("Tick", 4, "vermin", "hop 2", "Mild"),
            )
        )
    ),
    "rules_data/small/barding.yaml": (
        "columns: {name: Barding, armor: number, toll: {type: number, show: key}}\n"
        "rows: [{name: Caparison, armor: 7, toll: 90}, {name: Peytral, armor: 8, toll: 40}]\n"
    ),
    "rules_data/small/adept.yaml": (
        "columns: {level: {type: number, words: [4 (peak)]}, 1st: number, 2nd: number}\nrows:\n"
        "  - {level: 1st, 1st: 2}\n  - {level: 2nd, 1st: 3}\n  - {level: 3rd, 1st: 4, 2nd: 2}\n"
        "  - {level: 4 (peak), 1st: 4, 2nd: 3}\n"
    ),
    "rules_data/small/chants.yaml": (
        "columns: {name: Chant, lull: {type: number, words: [0 or 9]}, about: markdown}\nrows:\n"
        + "".join(
            f"  - {{name: Lay {at + 200}, lull: {lull}, about: Hums.}}\n"
            for at, lull in enumerate(["0 or 9", *[0, 5] * 10])
        )
    ),
    "rules_data/small/weather.yaml": (
        "columns: {name: Sky, roll: range, sailing: number}\nrows:\n"
        "  - {name: Gale, roll: -1 or less, sailing: -3}\n  - {name: Calm, roll: 0+, sailing: 1}\n"
    ),
    "rules_data/small/burden.yaml": (
        "columns: {name: Step, stones: range}\nrows:\n  - {name: Light, stones: <5}\n"
        "  - {name: Fair, stones: 5-10}\n  - {name: Heavy, stones: '>10'}\n"
    ),
    "rules_data/small/soundings.yaml": (
        "columns: {name: Layer, fathoms: {type: range, bands: no}}\nrows:\n"
        "  - {name: Shoal, fathoms: <=20}\n  - {name: Shelf, fathoms: <=40}\n"
    ),
    "rules_data/small/calculators/cast.yaml": (
        "title: Angled cast\ninputs:\n  knack: {min: 3, max: 25, default: 10}\n"
        "  slant: {min: 0, max: 50}\n  roll: {dice: 3d6}\nresults:\n"
        "  catch: {formula: roll <= knack - slant, chance: yes}\n"
        "  snag: {formula: roll >= knack + 5, chance: yes, label: Critical failure}\n"
    ),
    "rules_data/small/calculators/wade.yaml": (
        "title: Fording\ninputs: {footing: {min: 1, max: 99}, current: {dice: d100}}\nresults:\n"
        "  passage: {formula: current <= footing, chance: yes}\n"
        "  dry: {formula: current <= footing / 2, chance: yes}\n"
    ),
    "rules_data/small/omens.yaml": (
        "columns: {name: Omen, roll: {label: d66, type: range}}\n"
        "rows: [{name: Crows, roll: 11-26}, {name: Comet, roll: 31-46},"
        " {name: Frogs, roll: 51-66}]\n"
    ),
    "rules_data/small/limbs.yaml": (
        "columns: {afoot: range, mounted: range, limb: text}\n"
        "rows: [{afoot: 1-4, mounted: 1-2, limb: Shin}, {afoot: 5-6, mounted: 3-6, limb: Brow}]\n"
    ),
    "rules_data/small/blades.yaml": (
        "columns: {name: Blade, cut: formula}\nrows:\n  - {name: Falchion, cut: 2 x Vigor}\n"
        "  - {name: Falchion +1, cut: 2 x Vigor + 1}\n  - {name: Falchion -1, cut: 2 x Vigor - 1}\n"
        "  - {name: Lance, cut: Vigor + Grit}\n"
    ),
    "rules_data/small/wares.yaml": (
        "units: {sp: 1/10, gp: 1}\ncolumns: {name: Ware, cost: number, metal: Metal}\nrows:\n"
        "  - {name: Nail, cost: 2 sp, metal: Iron}\n  - {name: Bell, cost: 3 gp, metal: Bronze}\n"
        "  - {name: Tack (dozen), cost: 5 gp}\n  - {name: Gong, cost: 9 gp, metal: Bronze}\n"
    ),
    "rules_data/small/arms.yaml": (
        "columns: {name: Arm, range: number, thrown_range: number, cost: number, quantity: number,"
        " damage_immunity: text, traits: {list: yes}}\nrows:\n"
        "  - {name: Harpoon, range: 5, thrown_range: 30, cost: 4, traits: [Reach]}\n"
        "  - {name: Quarrel, range: 80, cost: 1, quantity: 20}\n"
        "  - {name: Otter Hide, damage_immunity: cold}\n  - {name: Bell Ringer's Maul, range: 10}\n"
        "  - {name: Reach Extender, cost: 7}\n  - {name: Gaff, cost: 2, traits: [Reach]}\n"
    ),
    "rules_data/small/bolts.yaml": (
        "columns: {name: Bolt, price: Price, burn_at_rank: markdown}\nrows:\n"
        '  - {name: Ember, price: 2d4 coins,\n'
        '     burn_at_rank: "| 2 | 3 |\\n|---|---|\\n| 2d6 | 3d6 |"}\n'
        '  - {name: Flare, price: 1d6 coins, burn_at_rank: "| 4 |\\n|---|\\n| 4d6 |"}\n'
        "  - {name: Cinder, price: 1d4 x 10 or a favour, burn_at_rank: It grows with the caster.}\n"
    ),
    "rules_data/small/dreams.yaml": (
        "title: 'Night oracles: Dreams'\ncolumns: {d6: {label: d6, type: range}, vision: text}\n"
        "rows: [{d6: 1, vision: A door}, {d6: 2-5, vision: A flood}, {d6: 6, vision: A crown}]\n"
    ),
    "rules_data/small/reeve.yaml": (
        "columns: {grade: number, writs: number, 2nd: number}\nrows:\n"
        "  - {grade: 1st, writs: 2, 2nd: 3}\n  - {grade: 2nd, writs: 3, 2nd: 2}\n"
        "  - {grade: 3rd, writs: 4, 2nd: 1}\n  - {grade: 4th, writs: 3, 2nd: 9}\n"
    ),
    "rules_data/small/stores.yaml": (
        "numbers: {luck_modifier: {label: Luck modifier}}\ncolumns: {name: Store, crate: number,"
        " fee: number, crate_fee: number, ward: formula, make: Make}\nrows:\n"
        "  - {name: Twine (9 ells), crate: 6, fee: 7, crate_fee: 8, ward: 2 + Luck modifier}\n"
        "  - {name: Satchelbags, fee: 1, make: Pike}\n  - {name: Net (gull mesh), fee: 3}\n"
    ),
    "rules_data/small/troops.yaml": (
        "columns: {name: Troop, a: {label: A, type: number}, guard: number,"
        " price: {type: number, unit: marks}}\nrows:\n"
        "  - {name: Halberdier, a: 2, guard: 3, price: 40}\n"
        "  - {name: Slinger, a: 1, guard: 5, price: 10}\n"
        "  - {name: 12-ell Pikeman, a: 1, guard: 4, price: 50}\n"
    ),
    "rules_data/small/slings.yaml": (
        "columns: {name: Sling, cost: number, upkeep: number, pellet_cost: number, setup: text,"
        " minimum_span: number, maximum_span: number}\nrows:\n"
        "  - {name: Onager, cost: 90, upkeep: 3, pellet_cost: 2, setup: 1d6 hours,"
        " minimum_span: 20, maximum_span: 70}\n"
    ),
    "rules_data/small/nerve.yaml": (
        "columns: {name: State, failed_by: range}\n"
        "rows: [{name: Wavering, failed_by: 1-2}, {name: Fleeing, failed_by: 3+}]\n"
    ),
    "rules_data/small/knacks.yaml": (
        "columns: {score: range, knack_modifier: number}\nrows:\n"
        "  - {score: 0-5, knack_modifier: -1}\n  - {score: 6-9, knack_modifier: 2}\n"
    ),
    "rules_data/small/portals.yaml": (
        "aliases: [satchels]\ncolumns: {name: Portal, astray: range, home: range}\n"
        "rows: [{name: Known, astray: 1-2, home: 3-7}, {name: Strange, astray: 3-7, home: 8-9}]\n"
    ),
    "rules_data/small/calculators/duel.yaml": (
        "inputs:\n  edge: {min: 0, max: 9, default: 3}\n"
        "  foe: {label: Foe's edge, min: 0, max: 9, default: 3}\n"
        "  wind: {min: 0, max: 9, more: yes}\n"
        "results:\n  win: {formula: d6 + edge + wind > d6 + foe, chance: yes}\n"
    ),
    "rules_data/small/calculators/barter.yaml": (
        "inputs: {ware: {table: wares}, grit: {default: 3}}\n"
        "results: {offer: {formula: ware.cost x grit}, toll: {formula: ware.cost + 1}}\n"
    ),
    "rules_data/small/calculators/tide.yaml": (
        "inputs: {moon: {min: 0, max: 28, default: 1}}\n"
        "results: {tide: {formula: moon / 2}, depth: {formula: moon + 3}}\n"
    ),
    "rules_data/small/calculators/train.yaml": (
        "inputs: {from: {min: 0, max: 4, default: 1}, to: {min: 1, max: 5, default: 2}}\n"
        "results: {weeks: {formula: to - from}}\n"
    ),
    "docs/small/towers.md": (
        f"# Towers\n\n## Who lives there\n\n{FILLER} Only wizards and 森の精霊たち do.\n"
    ),
}  # fmt: skip


def small_game(folder):
    write(folder, FILES)
    return folder
