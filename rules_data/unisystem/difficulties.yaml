title: Difficulties
columns:
  name: Difficulty
  modifier: {type: range, label: Modifier, show: key}
  when: {label: When, show: remark}
  example: {label: Example, basis: ruling}
rows:
  - name: Easy
    modifier: +5 or more
    when: Usually needs no roll. Roll only for a badly impaired character.
    example: Climbing the stairs while drugged.
  - name: Moderate
    modifier: +3 to +4
    when: A skill's everyday use, normally at +4, where Attribute 2 with skill 2 cannot fail.
    example: Driving across town.
  - name: Average
    modifier: +1 to +2
    when: Routine work with a complication, or a challenge that something has made easier.
    example: The same drive in a downpour.
  - name: Challenging
    modifier: 0
    when: The usual adventuring task. One Success Level is enough.
    example: Picking the lock of a crypt.
  - name: Difficult
    modifier: -1 to -2
    when: Even an expert may fail the first try. Good gear offsets it.
    example: Picking it with a hairpin.
  - name: Very Difficult
    modifier: -3 to -5
    when: >-
      Hard for experts. It calls for gear, Drama Points, Working Together or Good Luck (the book
      names the last two and defines neither). Decapitation's penalty is this one, counted once.
    example: Reading a burnt page in a dead language.
  - name: Heroic
    modifier: -6 to -9
    when: Superhumans can do it; mortals seldom manage.
    example: Leaping between speeding trains.
  - name: Inhuman
    modifier: -10 or worse
    when: Takes a large team, great luck or extraordinary ability. Parrying a bullet is one.
    example: Holding up a falling bell tower.
