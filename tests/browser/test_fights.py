"""A whole evening in each game. The comments work each figure out from the rules."""

from playwright.sync_api import expect


def line(phone, name):
    return phone.page.locator(".view > .list > details > summary", has_text=name)


def build_unisystem(phone, name, attributes, skills, weapon, armor):
    phone.open("unisystem/characters/").tap("New character").fill({"Name": name})
    phone.unfold("2. Character type").fill({"Type": "Mortal: Badass Normal"})
    phone.unfold("3. Attributes").fill(attributes).unfold("5. Skills").fill(skills)
    phone.unfold("6. Finishing").fill({"Add a weapon or a maneuver": weapon, "Armor": armor})
    phone.sees(armor, ".sheet")


def test_a_unisystem_evening(phone, server):
    ann = {"Strength": 3, "Dexterity": 4, "Constitution": 3}
    bob = {"Strength": 4, "Dexterity": 2, "Constitution": 4, "Willpower": 2}
    build_unisystem(phone, "Ann", ann, {"Getting Medieval": 3}, "Sword", "Leather Jacket")
    build_unisystem(phone, "Bob", bob, {"Kung Fu": 3}, "Baton", "Leather Armor")
    phone.follow("Fight").tap("Add Ann", "Add Bob")
    # Life Points: 4 x (3 + 3) + 10 and 4 x (4 + 4) + 10.
    expect(line(phone, "Ann")).to_contain_text("34 / 34")
    expect(line(phone, "Bob")).to_contain_text("42 / 42")
    # Initiative: 5 + 4 against 6 + 2.
    phone.fill({"Ann: 1d10": 5, "Bob: 1d10": 6}).tap("Start").sees("Turn 1: Ann")

    # The six taps. 6 + 7 = 13 beats 3 + 5, with 3 levels: (4 x 3 + 3 - 3) x 2 = 24.
    phone.tap("Sword", "Bob").fill({"Attack: 1d10": 6, "Defense: 1d10": 3})
    expect(phone.button("Apply")).to_be_in_viewport(ratio=1)
    phone.unfold("The working").sees("x 2 Slash/stab").sees("24 damage").tap("Apply")
    expect(line(phone, "Bob")).to_contain_text("18 / 42")

    # 9 + 5 = 14 beats 2 + 7, with 3 levels: 2 x 4 + 3 - 2 = 9.
    phone.sees("Turn 1: Bob").tap("Punch").fill({"Attack: 1d10": 9, "Defense: 1d10": 2})
    phone.sees("9 damage").saved_for_offline().lose_signal(server).page.reload()
    phone.sees("9 damage").tap("Apply").sees("Turn 2: Ann")
    expect(line(phone, "Ann")).to_contain_text("25 / 34")

    # 10 + 7 = 17 has 5 levels: (12 + 5 - 3) x 2 = 28. It is taken back.
    phone.fill({"Attack: 1d10": 10, "Defense: 1d10": 1}).tap("Apply").sees("Bob: Survival Test")
    expect(line(phone, "Bob")).to_contain_text("-10 / 42")
    expect(line(phone.tap("Undo"), "Bob")).to_contain_text("18 / 42")
    # 4 + 7 = 11 has 2 levels: (12 + 2 - 3) x 2 = 22. Then 6 + 2 + 4 - 4 = 8 fails.
    phone.fill({"Attack: 1d10": 4}).tap("Apply").sees("Bob: Consciousness Test")
    phone.fill({"Test: 1d10": 6}).sees("Bob is unconscious").tap("Apply")
    expect(line(phone, "Bob")).to_contain_text("Unconscious")
    expect(line(phone, "Bob")).to_contain_text("-4 / 42")

    # Two days heal 2 x 3 and 2 x 4.
    phone.unfold("Time passes").fill({"Days of rest": 2}).tap("Rest and heal")
    expect(line(phone, "Ann")).to_contain_text("31 / 34")
    expect(line(phone, "Bob")).to_contain_text("Life 4 / 42")
    expect(line(phone, "Bob")).not_to_contain_text("Unconscious")
    phone.unfold("Log").sees("22 damage to Bob (-4 left): Ann, Sword, 11 against 6", ".log")
    expect(phone.page.locator(".log")).not_to_contain_text("28 damage")


def test_a_heroes_evening(phone, server):
    phone.open("front-page-heroes/characters/").tap("Load Fireshot").sees("20 of 20")
    phone.follow("All characters").tap("New character").fill(
        {"Name": "Slab", "Budget (12 + 3d6)": 15}
    )
    phone.unfold("Characteristics").fill({"Strength": 4, "Stamina": 4, "Speed": 2})
    phone.unfold("Paranormal").tap("Add a PA")
    phone.fill({"PA": "stone skin", "Rank": 2, "In a fight": "A physical defense"}).sees("15 of 15")
    phone.follow("Fight").tap("Add Fireshot", "Add Slab")
    phone.fill({"Fireshot: 2d6": 7, "Slab: 2d6": 7}).tap("Start")
    phone.fill({"Fireshot, tied: 2d6": 9, "Slab, tied: 2d6": 4}).tap("Start").sees(
        "Round 1: Fireshot"
    )

    # Strength 2 cannot pass a PA defense of 2. Rank 3.5 can, on 3 dice against 2 + 2: 9 / 4 = 2.
    phone.tap("Dodge, Speed 2").fill({"Attack: 2d6": 12, "Defense: 4d6": 8}).sees("Stopped")
    phone.tap("generate heat 3.5").fill({"Attack: 3d6": 17}).sees("2 off Stamina").tap("Apply")
    expect(line(phone, "Slab")).to_contain_text("Stamina 2")

    phone.saved_for_offline().lose_signal(server).page.reload()
    # 5 / 4 = 1, which is taken back. Then 19 / 4 = 4.
    phone.sees("Round 1: Slab").fill({"Attack: 4d6": 10, "Defense: 2d6": 5}).tap("Apply")
    expect(line(phone, "Fireshot")).to_contain_text("Stamina 1")
    expect(line(phone.tap("Undo"), "Fireshot")).to_contain_text("Stamina 2")
    phone.fill({"Attack: 4d6": 24}).sees("4 off Stamina: unconscious").tap("Apply")
    expect(line(phone, "Fireshot")).to_contain_text("Stamina -2")

    # Fireshot heals 1 a week and wakes above 0; Slab heals 1 + 1, up to 4.
    phone.unfold("Time passes").fill({"Weeks of rest": 2}).tap("Rest and heal")
    expect(line(phone, "Fireshot")).to_contain_text("UnconsciousStamina 0")
    expect(line(phone, "Slab")).to_contain_text("Stamina 4")
    phone.fill({"Weeks of rest": 1}).tap("Rest and heal")
    expect(line(phone, "Fireshot")).to_contain_text("FireshotStamina 1")


def test_dice_can_be_rolled_and_any_attack_picked(phone):
    phone.open("unisystem/fight/").tap("Add a foe", "Add a foe").unfold("Foe 1")
    phone.unfold("Attributes and other numbers").tap("Rolls dice")
    phone.tap("Roll 1d10 for Foe 1: 1d10").fill({"Foe 2: 1d10": 1}).tap("Start")
    phone.fill({"Any weapon or maneuver": "Shotgun"}).tap("Roll 1d10 for Attack: 1d10")
    die = int(phone.field("Attack: 1d10").input_value())
    phone.sees(f"{die + 4} against 10").sees("damage" if die > 6 else "A miss", ".outcome")


def test_by_keyboard_and_no_double_tap(new_phone):
    phone = new_phone(is_mobile=False).open("unisystem/fight/").tap(*["Add a foe"] * 3)
    phone.fill({"Foe 1: 1d10": 9, "Foe 2: 1d10": 5, "Foe 3: 1d10": 1})
    expect(phone.button("Start")).to_be_enabled()
    phone.field("Foe 3: 1d10").press("Enter")
    phone.sees("Turn 1: Foe 1").button("Apply").dblclick(delay=100)
    phone.sees("Turn 1: Foe 2").tap("Undo").sees("Turn 1: Foe 1")
