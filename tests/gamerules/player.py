"""Uses a sheet or a fight as the page does: by its labels, through JSON."""

import json

from gamerules.saved.desk import play


def walk(parts):
    for part in parts:
        yield part
        yield from walk(part.get("parts", ()))
        yield from walk(part.get("meters", ()))


def new_character(game, device=None, what="character"):
    device = {} if device is None else device
    player = Player(game, f"character:{game.id}:c{len(device)}", device, "edit")
    return player.act({"do": "new", "value": what})


def new_fight(game, *characters):
    """`characters` share one device, and all join."""
    fight = Player(game, f"fight:{game.id}", characters[0].device if characters else {})
    for each in characters:
        fight.act({"do": "join", "saved": each.key})
    return fight


class Player:
    def __init__(self, game, key, device, showing=""):
        self.game, self.key, self.device, self.showing = game, key, device, showing
        self.log, self.undos, self.seed = [], [], 7
        self.act({"do": "open"})

    @property
    def state(self):
        return self.device[self.key]

    @property
    def kept(self):
        return self.reply["saves"][self.key]

    def act(self, action, **more):
        self.showing = action.get("show", self.showing)
        self._ask({"action": {"do": "open"} | action | more})
        if self.reply["undo"]:
            self.undos.append({name: self.reply[name] for name in ("undo", "wrote")})
        return self

    def undo(self):
        if not self._ask({"action": {"do": "open"}} | self.undos[-1]).reply["error"]:
            self.undos.pop()
        return self

    def _ask(self, request):
        self.seed += 1
        request |= {"key": self.key, "things": self.device, "showing": self.showing}
        request = json.loads(json.dumps(request | {"seed": self.seed}))
        self.reply = json.loads(json.dumps(play(self.game, request)))
        for key, kept in self.reply["saves"].items():
            self.device.update({key: kept["state"]}) if kept else self.device.pop(key)
        self.log += self.reply["said"]
        return self

    def show(self, showing):
        return self.act({"show": showing})

    def parts(self, within=None):
        view = self.reply["view"]
        parts = [*view["main"], *view["tray"], *view["order"]]
        if within:
            parts = [next(part for part in walk(parts) if part.get("title") == within)]
        return list(walk(parts))

    def find(self, label, within=None, last=False):
        controls = [part for part in self.parts(within) if "label" in part and "action" in part]
        found = [part for part in controls if part["label"] == label]
        found = found or [part for part in controls if part["label"].startswith(label)]
        assert found, f"{label} is not among {[part['label'] for part in controls]}"
        return found[-1 if last else 0]

    def tap(self, *labels, within=None):
        for label in labels:
            button = self.find(label, within)
            assert not button.get("disabled"), self.words()
            self.act(button["action"])
            assert not self.reply["error"], self.reply["error"]
        return self

    def fill(self, values, within=None):
        for label, value in values.items():
            self.act(self.find(label, within, last=True)["action"], value=str(value))
            assert not self.reply["error"], self.reply["error"]
        return self

    def open(self, name):
        """A fighter's own panel."""
        return self.act(self.line(name)["action"])

    def on(self, name, *labels, fill=None):
        """Open a fighter, do something, and come back."""
        return self.open(name).fill(fill or {}).tap(*labels).show("")

    def line(self, name):
        return next(p for p in walk(self.reply["view"]["order"]) if p.get("label") == name)

    def track(self, name, at=0):
        return float(self.line(name)["meters"][at]["text"].partition(" /")[0])

    def words(self, within=None):
        lines = []
        for part in self.parts(within):
            lines += [part.get("title"), part.get("error"), part.get("help")]
            lines.append(" ".join(filter(None, map(part.get, ("label", "note", "text")))))
            lines += [" ".join(fact) for fact in part.get("facts", ())]
            lines += [f"{step['text']} {step['value']}" for step in part.get("steps", ())]
        return "\n".join(filter(None, lines)) + "\n"
