// The field above a table where a player gives one of their numbers.

import { events, Widget } from "../page/widget.js";
import { myNumbers, setMyNumbers } from "./my-numbers.js";

export class MyNumberElement extends Widget {
  start() {
    const input = this.child("input");
    const label = this.child("label");
    label.dataset.usual ??= label.textContent;
    const show = () => {
      const { numbers, errors, character } = myNumbers(this.game);
      if (document.activeElement !== input) input.value = numbers[input.name] ?? "";
      label.textContent = label.dataset.usual.replace(/^My/, () =>
        character ? `${character.name.trim().split(" ")[0].slice(0, 12)}’s` : "My",
      );
      this.child(".message").textContent = errors?.[input.name] ?? "";
      input.setAttribute("aria-invalid", String(Boolean(errors?.[input.name])));
    };
    this.listen(input, "input", () => {
      const { numbers, character } = myNumbers(this.game);
      // A typed number is no longer the character's, so the rest of theirs go too.
      const kept = character ? {} : { ...numbers };
      kept[input.name] = input.value.trim();
      if (!kept[input.name]) delete kept[input.name];
      setMyNumbers(this.game, kept);
    });
    this.listen(events, "stored", show);
    show();
  }
}
