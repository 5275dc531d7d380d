// Every word of a language that search knows by itself. All others come from the game.
//
// Each message is a list. A translator gives the language's own words, as many as it has, and
// sees the comment above each.

import { _ } from "../page/language.js";
import { folded } from "./folding.js";

const lists = () => ({
  /** Words that may be left out of a name. */
  small: _("a, an, the, of, to, in, on, at, for, from, by, and, or, is, that, as, with"),
  /** Words that change nothing in a question. */
  filler: _(
    "a, an, the, of, to, in, on, at, for, from, by, and, is, that, as, with, i, im, ive, id, ill, me, my, we, us, our, you, your, he, hes, his, him, she, shes, her, it, its, they, theyre, their, them, this, there, what, whats, which, who, whos, whose, how, hows, much, many, well, when, while, if, are, am, was, were, be, been, being, do, does, did, doing, done, can, could, will, would, should, has, have, had, having, get, gets, got, getting, give, gives, take, takes, took, taking, make, makes, making, need, needs, needed, required, want, wants, use, uses, used, go, goes, come, comes, came, so, then, now, still, u, ur, r, up, out, back, any, all, some, please, pls, ok, hey, show, tell, list, find, look, calculate, mean, means, happens, worth, value, number, amount, points, point, pts, result, total, actually, really, like, say, also, here, ever, already, currently, normally, usually, gonna, trying, try, tries, tried, but, because, since, though, although, anyway, um, uh, hmm, oh, okay, yeah, thanks, plz, let, lets, may, might, must, shall, whom, where, these, those, mine, yours, hers, ours, theirs, myself, himself, herself, youre, weve, thats, theres, whatd, whatll, itll, went, going, gave, giving, made, wanted, needing, require, requires, gotta, wanna, supposed, able, wonder, wondering, remind, typically, generally, basically, simply, altogether, overall, yet, happen, happened, hed, shed, theyve, theyll, youd, youll, wheres, whens, heres, itd, dunno, guess, think, kinda, sorta, maybe, probably, btw, lol, yo, hi, hello, alright, sure, thx, ty, er, erm, uhh, umm, quickly, completely, totally, entirely, finally, eventually, successfully, directly, officially, somehow, assuming, assume, suppose, supposing, imagine, end, ends, ended, coming, shows, showed, showing, seen, see, sees, tells, telling, gimme, whatever, itself, themselves, yourself, own, ones, such, theyd, wed, cmon, kindly, says, said, asks, asked, asking, looking, looks, found, finds, gotten, totals, totaling, before, after, until, till, til, off, away, again, just, only, exactly, precisely, about, roughly, approximately, approx, too, even, often, sum, among, anything, w",
  ),
  /** Ordinary words that change nothing, unless the game has a meaning for them. */
  generic: _(
    "task, tasks, attempt, attempts, job, feat, situation, case, rule, rules, book, question, answer, figure, stat, stats, score, rating, amounts, numbers, values, final, exact, actual, current, listed, given, taken, standard, regular, ordinary, typical, usual, plain, simple, basic, default, upon, toward, towards, during, across, starting, work, works, compute, determine, equal, equals, become, becomes, put, puts, bring, brings, provide, provides, grant, grants, offer, offers, yield, yields, earn, earns, receive, receives, suffer, suffers, apply, applies, manage, manages, achieve, output, correspond, corresponds, translate, translates, convert, converts, spend, spends, spending, spent, wear, worn, carry, carries, carrying, wield, wields, hold, holds, connect, connects, blast, explosion, weapon, creature, monster, friend, buddy, teammate, people, folks, guys, dudes, men, women, players, characters, thugs, goons, mooks, cops, gm, dm, referee, game, fight, combat, battle, scene, creatures, monsters, items, item, stuff, things, entries, options, session, adventure, campaign, chargen, creation, loaded, equipped, equip, dressed, clad, wore, carried, wielded, brought, provided, granted, earned, received, suffered, suffering, applied, managed, achieved, achieving, reaching, netted, nets, award, awards, awarded, reward, rewards, available, possible, requirement, requirements, threshold, cutoff, whole, entire, bed, invest, invested, enough, fine, counts, count, counted, considered, qualify, qualifies, turned, lookup, info, details, normal, together, ppl, ref, allowed, stay, stays, remain, remains, sitting, brand, quick, outright, inclusive, effective, set, equivalent",
  ),
  /** What is done with a row, and changes none of its cells: `xp for killing an ogre`. */
  dealings: _(
    "kill, kills, killing, killed, slay, slays, slaying, defeat, defeats, defeating, speak, speaks, spoken, understand, understands, meet, meets, buy, buys, buying, purchase, pay, pays, belong, belongs",
  ),
  /** Pairs of words that change nothing, though one of them alone might. */
  idioms: _(
    "right now, pull up, down to, roll under, roll below, quick question, normal hit, normal attack, normal roll, successful hit, successful attack, solid hit, per hit, each hit, per attack, per shot, top speed, to reach, how bad, how badly, turn out, turns out, pull off, bad guy, body part, in all, in total, comes back, come back, at all, of magic, ability score, as well, of course, no idea, any good, how high, start with, starts with, begin with, armed with, far away, goes off, went off, how hard, how good, it off, bad guys, take off, takes off, the hands, all better, with it",
  ),
  /** Words, or pairs, that may change the answer, though they are small. */
  telling: _(
    "all out, the back, his back, her back, holding back, my time, to go, still up, is up, split up, before, by how, get out, level up, up from, and back",
  ),
  /** These say that there is no more than what follows. */
  only: _("only, just"),
  /** Before something that has happened, or that is waited for. */
  after: _("after, until, till, til"),
  /** Before a row or a switch, these deny it. */
  outside: _("out, off"),
  /** Before a number, it asks about that many together. */
  all: _("all"),
  /** Before a span of time. */
  within: _("in, within"),
  /** In the name of a rate. */
  per: _("per"),
  /** What is paid. */
  costs: _("cost, costs, price, prices"),
  /** After a distance. */
  away: _("away, off"),
  /** After a word such as `what`, these ask what it would take. */
  needs: _("need, needs"),
  /** What one side of a contest does. */
  wins: _("win, wins, winning"),
  /** A column that is named so says nothing of a row's own kind, or of what it does. */
  relations: _(
    "immunity, immunities, vulnerability, vulnerabilities, resistances, weaknesses, needs",
  ),
  /** What may be weighed or measured, after its unit. */
  objects: _(
    "object, thing, load, weight, car, truck, van, bus, crate, box, boulder, rock, stone, safe, door, gate, statue, beam, motorcycle, bike, tank, train, plane, barrel, chest, cart, wagon, anvil, log, tree, pillar, girder, piano, fridge, desk, lid, slab, coffin, vehicle, boat, ship, man, woman, guy, person, body, sack, bag, barbell, elephant, horse",
  ),
  /** What someone does who has a weight of their own. */
  weighs: _("weigh, weighs"),
  /** These mark an input that is the least that will do. */
  needed: _("needed, required"),
  /** What follows is another clause, whose numbers are its own. */
  and: _("and, but"),
  /** These begin another clause too. */
  if: _("if, when"),
  or: _("or"),
  /** Between a name and its own number. */
  of: _("of, is, was"),
  /** One number for two names. */
  both: _("both, each"),
  /** Before a number of one's own. */
  own: _("have, has, my, mine, im, ive"),
  /** After an amount that one still has. */
  left: _("left, remaining"),
  /** Before an amount that is gone. */
  lost: _("took, lost, lose, loses, suffered"),
  /** These mark an input that counts what is gone, and not what is left. */
  gone: _("taken, lost, marked, spent, used, damage, wounds"),
  /** These ask for the name of a row. */
  name: _(
    "name, named, called, term, word, label, call, adjective, description, described, describe",
  ),
  /** Whoever acts, or is acted on. */
  anyone: _(
    "someone, somebody, anyone, guy, dude, man, woman, girl, boy, person, character, char, player, pc, npc, hero, villain, ally, victim, attacker, thing, something, anybody, lady, kid, fellow, bloke, gal, chap, baddie, mortal, bystander, party",
  ),
  /** Before `of` and how many they are. */
  groups: _("party, group, band, team, squad"),
  /** Several of them, where that is no plural of the words above. */
  people: _("people, folks, men, women"),
  /** Like `someone`, unless the game has a name with the word in it. */
  folk: _(
    "thug, goon, mook, cop, civilian, guard, soldier, cultist, knight, bandit, pirate, henchman, wizard, warrior, fighter, shooter, thrower, archer, gunman",
  ),
  /** Likewise, but never whoever is hit, since the rules may treat them otherwise. */
  monsters: _("demon, troll, orc, ogre, goblin, minion, boss, brute"),
  /** What is done with a thing. Alone, it adds nothing to the thing's name. */
  acts: _(
    "hit, hits, hitting, attack, attacks, attacking, hurts, shoot, shoots, shooting, shot, fires, firing, swing, swings, swinging, strike, strikes, struck, stab, stabs, stabbed, stabbing, land, lands, landed, deal, deals, dealt, inflict, inflicts, cause, causes, cast, casts, learn, learns, know, knows, held, stand, stands, standing, lose, loses, lost, check, test, attacked, fired, swung, dealing, landing, caused, casting, scored, scores, slash, slashes, slashed, bash, bashes, bashed, chop, chops, chopping, chopped, hack, hacks, hacking, hacked, slice, slices, sliced, smash, smashes, smashed, clobber, clobbers, clubs, clubbed, blasts, blasted, zap, zaps, punch, punches, punching, punched, kick, kicks, kicking, kicked, bitten, striking, unload, unloads, lob, lobs, lobbed, explodes, detonates, attempting, whack, whacks, smack, smacks, jab, jabs, jabbed, pulls, draws, plunges, rams, sticks",
  ),
  /** After the name of a figure, a roll that goes by it. */
  checks: _("check, test"),
  /** In the heading of a column that has a figure for each of several abilities. */
  saves: _("save, saves, saving, throw, throws"),
  /** Those abilities, which have scores too. */
  abilities: _(
    "strength, str, dexterity, dex, constitution, con, intelligence, int, wisdom, wis, charisma, cha",
  ),
  /** A cell that says so is as good as empty. */
  none: _("none, nil"),
  /** These add nothing to a calculator that gives a chance. */
  succeeds: _("succeed, succeeds, succeeding, succeeded, pass, passes, passing, passed"),
  /** Beside a word for chance, these ask for something other than a success. */
  fails: _(
    "fail, fails, failed, failing, failure, miss, misses, missing, lose, loses, losing, lost, botch, fumble, explodes, dying, death, unconscious",
  ),
  /** What stands before a noun. */
  articles: _("a, an, the, my, his, her, their, your, our, that, this, some"),
  /** Whoever is asking. */
  me: _("i, im, ive, me, my"),
  /** Someone else, who is not named. */
  them: _("he, hes, him, she, shes, her, they, theyre, them"),
  /** What belongs to someone else. */
  their: _("his, her, their"),
  /** Between `how` and what is asked for. */
  many: _("many, much"),
  /** Before who does it, as in `hit by`. */
  by: _("by, from"),
  /** These begin the part that asks, whose words take no number from before them. */
  asks: _("what, whats, which, how, hows"),
  /** These ask for every row that fits. */
  listing: _("all, list, which, creatures, items, things, entries"),
  /** After a table's name, these say which of its rows are wanted. */
  relative: _("that, which, who"),
  /** A column that ends in one of these is not meant by its other words alone. */
  heads: _("type, kind, category, time"),
  /** A name with one of these is not meant without it: a failure is no `Critical failure`. */
  degrees: _("critical, crit, extreme, dramatic, exceptional, spectacular, automatic"),
  /** The name of a column that says what a row's figures are for. */
  qualifiers: _("quantity, qty, bundle, pack, applies to"),
  /** After a number, these say what it counts. */
  counted: _("of, points, pts, times, tries, attempts, people, guys, players"),
  /** Between two numbers: the ends of a range, or two sides' rolls. */
  to: _("to, through, thru"),
  /** Between where a change starts and where it ends. */
  upTo: _("up to"),
  /** The name of an input that says where a change starts. */
  from: _("from"),
  /** Before a range whose ends are joined by `and`. */
  between: _("between"),
  /** What whoever is hit does with the damage. */
  takes: _("take, took, suffer, takes"),
  /** Between who is hit and what hits. */
  passive: _(
    "by, from, gets, got, is, was, takes, took, hit, shot, struck, stabbed, get, getting, take, taking, am, are, were, been, being, be, suffers, eats",
  ),
  /** What follows belongs to the other side. */
  against: _("vs, v, versus, against, beat, beats, beating"),
  /** What follows may be who is hit, or what they wear. */
  onto: _("on, onto, into, at, in, to, wearing, wears, through, thru"),
  at: _("at"),
  with: _("with, w, using, wielding, holding, armed"),
  /** Like `with`, these bring in something that may change the answer. */
  spends: _("spend, spends, spending, spent, use, uses, while"),
  no: _("no, not, without, non, dont, doesnt, isnt, arent"),
  /** These mark the other side's input, where a calculator's author has given no roles. */
  opponent: _(
    "opponent, opposing, opposition, enemy, foe, target, defender, difficulty, dc, tn, adversary, rival",
  ),
  chance: _("chance, chances, odds, probability, prob, likely, likelihood, percent"),
  roll: _("roll, rolls, rolled, rolling"),
  dice: _("dice, die"),
  /** The name of an input that is a number of dice. */
  pool: _("pool"),
  /** Before a number that is to be rolled. */
  gets: _("get, getting, total"),
  /** After an input's name, these say that the dice are in its number already. */
  total: _("total, totals"),
  /** Before a number that was rolled. */
  got: _("got, nat, natural, did, dealt, scored, came up, exploded to"),
  /** These go with a signed number, and ask a table of single figures for one. */
  modifier: _("modifier, modifiers, mod, bonus, penalty"),
  table: _("table, chart, oracle"),
  /** Words that ask for the same column or result, each group between commas. */
  alike: _(
    "speed fast quick quickly movement move, cost price expensive how_much_is how_much_are how_much_for, range far reach distance, weight weigh heavy, duration last how_long, time how_long, size big large, type kind sort, health hp hit_points life_points, experience xp exp, min minimum least, max maximum most limit cap, outcome result, protection protect absorb soak block stop, strength str strong, intelligence smart, wisdom wise, toughness tough, weapon armed wield, armor wear, need require, modifier mod bonus penalty add minus, immunity immune, vulnerability vulnerable weak, resistance resistant resist, foe enemy opponent adversary monster, rarity rare, cargo capacity carry hold",
  ),
  /** Words that are the same wherever they stand, each group between commas. */
  same: _(
    "strength str st, dexterity dex, constitution con, intelligence int, wisdom wis, charisma cha, attack atk att, defense def, difficulty diff, level lvl lv, tie draw, save saving_throw, die dice, extra additional xtra, left remaining, ac armor_class, dc difficulty_class, tn target_number, thrown throw threw, points point pts pt, no without dont doesnt, weight wt, material mats, foot feet ft, pound lb lbs, yard yd yds, penalty pen, duration dur, location loc, initiative init",
  ),
  plus: _("plus"),
  minus: _("minus, negative"),
  times: _("x"),
  /** From 0 up. A space parts the spellings of one number. */
  numbers: _(
    "zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen, seventeen, eighteen, nineteen",
  ),
  /** From 20 up. */
  tens: _("twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety"),
  /** After one of those, these add 1, as in `vingt et un`. */
  andOne: _("one"),
  /** Before a unit, or after a number. */
  half: _("half a, half an, and a half"),
  /** From 1 up. A space parts the spellings of one number. */
  ordinals: _("first, second, third, fourth, fifth, sixth, seventh, eighth, ninth"),
  /** What follows the digits in `1st` and `2nd`. */
  ordinalEndings: _("st, nd, rd, th"),
  /** One of something, before a unit. */
  one: _("a, an, per, each, every"),
  /** What a plural adds, or the ending of a singular and then of its plural. */
  plurals: _("s, es, y ies, f ves, fe ves"),
  /** Endings that leave a word's meaning as it is, beside the plural's. */
  endings: _("ed, ing"),
  /** How a verb ends while it is being done. */
  ongoing: _("ing"),
  /** Endings that are spelt in two ways. */
  variants: _("our or, ence ense, tre ter"),
  /** What an abbreviation leaves out. */
  vowels: _("a, e, i, o, u"),
  ">=": _(
    "at least, or more, or higher, or better, or above, or over, and up, and above, greater than or equal to, no less than",
  ),
  /** Those of the above that could mean less, in a column such as a saving throw's. */
  better: _("or better"),
  "<=": _(
    "at most, or less, or lower, or under, or below, or fewer, and under, and below, up to, less than or equal to, no more than",
  ),
  ">": _("more than, greater than, higher than, over, above"),
  "<": _("less than, lower than, fewer than, under, below"),
  /** Before a column's name, these ask for the row that has the most of it. Of dice, for their total. */
  highest: _("highest, most, greatest, biggest, largest, longest, max, maximum"),
  lowest: _("lowest, least, fewest, smallest, shortest, min, minimum"),
  /** A word, or several joined by `_`, and then the words that it stands for. */
  shorthand: _(
    "cheapest lowest cost, priciest highest cost, dearest highest cost, fastest highest speed, quickest highest speed, slowest lowest speed, heaviest highest weight, lightest lowest weight, strongest highest strength, toughest highest toughness, smartest highest intelligence, most_expensive highest cost, least_expensive lowest cost, cheaper_than cost less than, faster_than speed more than, slower_than speed less than, heavier_than weight more than, lighter_than weight less than, whats_he_at what left, whats_he_on what left, what_am_i_at what left, what_am_i_on what left, unarmored no armor, unarmoured no armor, percent_dice dice, percentile_dice dice, how_often chance, long_before long until, whats_he_down_to what left, whats_she_down_to what left, what_am_i_down_to what left, in_1_hit with a hit, in_1_shot with a hit, farthest longest range, weighs_the_most highest weight, weighs_the_least lowest weight, costs_the_most highest cost, costs_the_least lowest cost, wk week, wks weeks, hr hour, hrs hours, 2h 2 handed, 1h 1 handed, xbow crossbow, #_of how many, chanc chance, wich which, wat what, wut what, hw how, undr under, ovr over, goes_for cost, all_the_way_up_to to, adds_up_to is, added_up_to was, all_the_way completely, success_or_failure outcome, success_or_a_failure outcome, pass_or_fail outcome",
  ),
  /** The rest are for dice alone. */
  beats: _("beat, beats, beating"),
  "=": _("exactly, equal to, equals, precisely"),
  /** The total is to be this or more. */
  reaches: _(
    "to hit, to reach, to make, to meet, reaches, reaching, hits, hitting, needing, meets, meeting, need, needs, to pass, passes",
  ),
  /** Small words that may change what dice are asked. */
  unsure: _("and, if, all, any, before, until, off, away"),
  /** These ask for the lowest and the highest total. */
  span: _("range"),
  /** As in `six sided dice`. */
  sided: _("sided"),
  average: _("average, avg, mean, expected"),
  kh: _("keep highest, keep the highest, keep best, keep the best, take highest, take the highest"),
  kl: _("keep lowest, keep the lowest, keep worst, keep the worst, take lowest, take the lowest"),
  dl: _("drop lowest, drop the lowest"),
  dh: _("drop highest, drop the highest"),
  "!": _("exploding"),
  best: _("advantage, adv"),
  worst: _("disadvantage, disadv"),
});

/** @typedef {keyof ReturnType<typeof lists>} WordClass */

/** @type {Record<string, Set<string>> | undefined} */
let sets;

function allSets() {
  sets ??= Object.fromEntries(
    Object.entries(lists()).map(([key, list]) => [key, new Set(folded(list).split(/, */))]),
  );
  return sets;
}

/** @param {WordClass} name */
const setOf = (name) => allSets()[name];

/** @type {Set<string> | undefined} */
let everyWord;

/** Whether any list has it, alone or in a phrase. @param {string} word */
export function isOfLanguage(word) {
  everyWord ??= new Set(
    Object.values(allSets()).flatMap((set) => [...set].join(" ").split(/[ _]/)),
  );
  return everyWord.has(word);
}

/** @param {WordClass} name */
export const wordsFor = (name) => [...setOf(name)];

/** @param {string | undefined} word @param {WordClass[]} names */
export const isAny = (word, ...names) => names.some((name) => setOf(name).has(word ?? ""));
