"""Reads the coach's English back, and checks each sentence by playing moves in the library.

A sentence that no pattern matches is a failure, so a new one cannot go unchecked.
"""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce
from random import Random

import cassino
from cassino import Move, Round
from cassino.coach import ideas, odds
from cassino.coach.judging import Judged, judge
from cassino.coach.mistakes.explanation import Explanation
from cassino.coach.mistakes.kinds import KINDS
from cassino.coach.reasons import Reasons
from cassino.rules import finish, scoring
from cassino.rules.cards import ACES, BIG_CASINO, DECK, LITTLE_CASINO, SPADE_JACK, Card, rank_text
from cassino.rules.variants import NAMED
from cassino.rules.view import rivals_of
from cassino.words import Words
from tests.games import LESSONS

CHECKS = {}
MOST_LOOSE = 9  # so that every capture can be listed
RULES = [
    *NAMED,
    *["standard"] * 4,
    "standard,target=7",
    "standard,call_faces=true,ties=split",
    "standard,finish=claim,target=4",
    "dominican,target=3",
    "dominican,target=2",
    "standard,points_last=1,lowest_wins=true",
]


def checks(pattern):
    return lambda check: CHECKS.setdefault(re.compile(pattern), check)


def named(text):
    """The cards in a list like "Big Casino, a 5 or 8♥"."""
    names = {"Big Casino": BIG_CASINO, "Little Casino": LITTLE_CASINO}
    cards = []
    for name in re.split(", | and | or ", text):
        if name.startswith(("a ", "an ")):
            word = name.split()[1]
            rank = word[0].upper() if word.isalpha() else word
            cards += [card for card in DECK if rank_text(card.rank) == rank]
        else:
            cards.append(names.get(name) or Card.parse(name))
    return cards


def near(percent, chance):
    certain = (int(percent) in (0, 100)) == (chance in (0, 1))
    return certain and abs(int(percent) - 100 * chance) <= 1


def pieces(groups):
    """How many loose cards of each rank, and which builds, some groups in words name."""
    return Counter(re.findall(r"the \d+-build|(?:10|[2-9AJQK])[♠♥♦♣]?", groups))


@dataclass(frozen=True, eq=False)
class Case:
    """The move that a sentence is about, in the real round."""

    now: Round
    move: Move
    judged: Judged | None = None
    instead: "Case | None" = None

    def __getattr__(self, name):
        return getattr(self.now, name)

    @cached_property
    def view(self):
        return self.now.view(self.turn)

    @cached_property
    def after(self):
        return self.now.play(self.move)

    @cached_property
    def won(self):
        gained = set(self.after.piles[self.turn]) - set(self.piles[self.turn])
        return gained - set(self.after.step.leftovers) if self.move.kind == "capture" else set()

    @cached_property
    def end(self):
        choice = next(each for each in self.judged.choices if each.move == self.move)
        return reduce(Round.play, choice.line, self.now)

    @property
    def kept(self):
        return set(self.view.hand) - {self.move.card}

    @property
    def rivals(self):
        return rivals_of(self.view, self.turn)

    @property
    def is_dealt(self):
        return len(self.after.step.receivers) > 1

    def haul(self, now):
        hauls = scoring.hauls_of(self.rules, now.piles, now.sweeps, now.last)
        return hauls[self.rules.side_of(self.turn, self.players)]

    def chance(self, cards):
        if self.is_dealt:
            return odds.chance_of_being_dealt(self.view, cards)
        return odds.chance_of_holding(self.view, self.rivals, cards)

    def really_held(self, cards):
        seats = [self.after.turn] if self.is_dealt else self.rivals
        return any(card in self.after.hands[seat] for seat in seats for card in cards)

    @cache  # noqa: B019
    def captures(self, card, seat=None):
        """Each capture that a seat could make next with just this card, and the round after."""
        seat = self.rivals[0] if seat is None else seat
        hands = [(card,) if each == seat else (card, card) for each in range(self.players)]
        builds = tuple(build._replace(owner=-1) for build in self.after.builds)
        now = replace(self.after, hands=tuple(hands), builds=builds, turn=seat, step=None)
        return [(m, now.play(m)) for m in now.legal_moves() if m.kind == "capture"]

    def able(self, test):
        """The unseen cards with which an opponent could make such a capture."""
        return [c for c in self.view.unseen if any(test(*each) for each in self.captures(c))]

    def takers(self, card):
        return self.able(lambda move, _: card in move.cards)

    def sweepers(self):
        def scores(_, after):
            side = self.rules.side_of(self.rivals[0], self.players)
            line = next((x for x in after.score().lines if x.item == "sweep"), None)
            free = not finish.needs(self.rules, self.totals)[side]
            return (
                line and after.step.swept and free and scoring.sweeps_score(self.rules, self.totals)
            )

        return self.able(scores)

    def reads(self, move, groups):
        built = {c: f"the {b.value}-build" for b in self.after.builds for c in b.cards}
        names = [rank_text(card.rank) for card in move.cards if card not in built]
        if set(groups) & set("♠♥♦♣"):
            names = [card.pretty for card in move.cards if card not in built]
        return pieces(groups) == Counter([*names, *{built[c] for c in move.cards if c in built}])

    def worth(self, cards):
        return sum(4 + 3 * (card.suit == "S") + 20 * self.rules.card_points(card) for card in cards)

    def most_taken(self, card, seat=None):
        """By a seat, or else an opponent. The card that takes is not one that is taken."""
        taker = self.rivals[0] if seat is None else seat
        before = {*self.after.piles[taker], card}
        piles = (set(after.piles[taker]) for _, after in self.captures(card, seat))
        return max((self.worth(pile - before) for pile in piles), default=0)

    def next_builds(self, card):
        """The values that the player's card could build, if it were their turn again."""
        hands = [sorted(self.kept) if seat == self.turn else () for seat in range(self.players)]
        now = replace(self.after, hands=tuple(map(tuple, hands)), turn=self.turn)
        return {m.value for m in now.legal_moves() if m.card == card and m.kind == "build"}


def is_haul(case, text, cards, count):
    if found := re.fullmatch(r"(\d+) cards?(?:, with (\d+) spades?)?", text):
        spades = sum(card.suit == "S" for card in cards)
        return int(found[1]) == count and int(found[2] or spades) == spades
    aces = sum(card in ACES for card in cards)
    names = {
        "Big Casino": BIG_CASINO in cards and case.rules.points_big,
        "Little Casino": LITTLE_CASINO in cards and case.rules.points_little,
        "the jack of spades": SPADE_JACK in cards and case.rules.points_spade_jack,
        "an ace" if aces == 1 else f"{aces} aces": aces and case.rules.points_ace,
    }
    return set(re.split(", | and ", text)) == {name for name in names if names[name]}


# What a move does


@checks(r"(Steals a pile(?:,| and) t|T)akes (?!the \d+-build)(.+?)( and sweeps)?\.")
def _(case, steals, haul, sweeps):
    swept = not sweeps or (case.after.step.swept and scoring.sweeps_score(case.rules, case.totals))
    stole = (steals != "T") == bool(case.after.step.robbed and case.rules.steal)
    return swept and stole and is_haul(case, haul, case.won, len(case.won))


@checks(r"Steals (?!a pile)(.+)\.")
def _(case, cards):
    return set(named(cards)) == {card for pile in case.piles for card in pile} & {*case.move.cards}


@checks(r"That would steal (.+) from your side\.")
def _(case, cards):
    ours = [pile for seat, pile in enumerate(case.after.piles) if seat not in case.rivals]
    stolen = set(named(cards))
    return stolen <= set().union(*ours) and case.able(lambda move, _: stolen <= set(move.cards))


@checks(r"Once a card takes something from the table, .* Your (.+) can steal (.+) now\.")
def _(case, card, stolen):
    moves = (m for m in case.legal_moves() if m.card == Card.parse(card) and m.kind == "capture")
    piled = {card for pile in case.piles for card in pile}
    return any(piled.intersection(move.cards) == set(named(stolen)) for move in moves)


@checks(r"(Builds|Calls|Raises to) (\d+)s?, to win (.+)\.")
def _(case, verb, value, haul):
    build = next(each for each in case.after.builds if case.move.card in each.cards)
    raised = any(each.cards[0] in build.cards for each in case.builds)
    manner = "Calls" if not build.is_single else "Raises to" if raised else "Builds"
    return (verb, int(value)) == (manner, build.value) and is_haul(
        case, haul, build.cards, len(build.cards) + 1
    )


@checks(r"Taking the build would win (\d+) cards(?:, with (.+))?\.")
def _(case, count, prizes):
    build = next(each for each in case.after.builds if case.move.card in each.cards)
    scoring_cards = {card for card in build.cards if case.rules.card_points(card)}
    return int(count) == len(build.cards) + 1 and (
        not prizes or set(named(prizes)) <= scoring_cards
    )


@checks(r"Trails (.+)\.")
def _(case, card):
    return case.move == Move(*named(card))


@checks(r"Puts (.+) on the table\.")
def _(case, name):
    card = case.move.card
    is_it = {"a spade": card.suit == "S", "the jack of spades": card == SPADE_JACK}.get(name)
    return case.move.kind == "trail" and (card in named(name) if is_it is None else is_it)


@checks(r"(Wins|Gives up) (\d+) leftovers?\.")
def _(case, verb, count):
    return (
        len(case.after.step.leftovers) == int(count)
        and (verb == "Wins") == case.haul(case.after).last
    )


@checks(r"Claims the game\.")
def _(case):
    return case.after.was_claimed and case.after.score().winner == case.rules.side_of(
        case.turn, case.players
    )


@checks(r"That is the one thing that you need\.")
def _(case):
    side = case.rules.side_of(case.turn, case.players)
    return case.after.score().totals[side] >= case.rules.target


@checks(r"Whatever you take counts against you\.")
def _(case):
    return case.rules.lowest_wins and case.won


@checks(r"Played from the hand, (.+) counts (\d+)\.")
def _(case, cards, value):
    """A card is named only if its place is known, or if the others of its rank would not do."""
    cards, values = named(cards), case.rules.hand_values
    alike = [c for c in DECK if (c.rank, values[c]) == (cards[0].rank, values[cards[0]])]
    known = {*case.view.hand, *(case.view.unseen if case.judged.exact else ())}
    return int(value) in values[cards[0]] and (cards == alike or set(cards) <= known)


@checks(r"Passes up claiming the game\.")
def _(case):
    return case.instead.after.was_claimed and not case.after.was_claimed


@checks(r"Passes up a sweep\.")
def _(case):
    return case.instead.after.step.swept and not case.after.step.swept


@checks(r"Passes up winning (.+) now\.")
def _(case, prizes):
    return set(named(prizes)) <= case.instead.won - case.won


@checks(r"Another move wins more (card|spade)s\.")
def _(case, item):
    few, many = (sum(item == "card" or c.suit == "S" for c in x.won) for x in (case, case.instead))
    return few < many


@checks(r"Another build would be worth more\.")
def _(case):
    few, many = (x.worth([x.move.card, *x.move.cards]) for x in (case, case.instead))
    return case.move.kind == case.instead.move.kind == "build" and few < many


@checks(r"Another move leaves you more to take next\.")
def _(case):
    few, many = (
        max((x.most_taken(card, case.turn) for card in x.kept), default=0)
        for x in (case, case.instead)
    )
    return few < many


@checks(r"Leaves your (.+) no build to make next\.")
def _(case, text):
    card = Card.parse(text)
    return card in case.kept and not case.next_builds(card)


@checks(r"Sweeps the table\.")
def _(case):
    return (
        case.haul(case.after).sweeps
        > case.haul(case.now).sweeps
        == case.haul(case.instead.after).sweeps
    )


@checks(r"Wins (.+), worth (\d+) points?\.")
def _(case, prizes, points):
    cards = set(named(prizes))
    worth = sum(case.rules.card_points(card) for card in cards)
    return cards <= case.won - case.instead.won and worth == int(points)


@checks(r"Wins (\d+) more (card|spade)s?\.")
def _(case, count, item):
    many, few = (sum(item == "card" or c.suit == "S" for c in x.won) for x in (case, case.instead))
    return many - few == int(count)


@checks(r"That capture could have waited\.")
def _(case):
    return case.move in dict(case.instead.captures(case.move.card, case.turn))


@checks(r"Next, your (.+) could build (\d+)\.")
def _(case, card, value):
    return int(value) in case.next_builds(Card.parse(card))


@checks(r"That makes sure of most (cards|spades)\.")
def _(case, item):
    return (
        2 * getattr(case.haul(case.after), item)
        > scoring.in_the_deck(case.rules, case.players)[item]
        and not case.rules.has_stealing
    )


@checks(r"Leaves (.+) on the table\.")
def _(case, prizes):
    table = {*case.after.loose, *(card for build in case.after.builds for card in build.cards)}
    return set(named(prizes)) <= table


@checks(r"Keeps (.+) in your hand\.")
def _(case, card):
    return Card.parse(card) in case.kept - case.instead.kept


@checks(r"Spends (.+), which could have backed a build\.")
def _(case, card):
    backs = case.instead.move.value in case.rules.hand_values[case.move.card]
    return Card.parse(card) == case.move.card != case.instead.move.card and backs


@checks(r"Passes up a build\.")
def _(case):
    return case.move.kind != "build" == case.instead.move.kind


@checks(r"Leaves them the (\d+)-build\.")
def _(case, value):
    return any(b.value == int(value) and b.owner in case.rivals for b in case.after.builds)


@checks(r"Takes the (\d+)-build away from them\.")
def _(case, value):
    [card] = [b.cards[0] for b in case.builds if b.value == int(value) and b.owner in case.rivals]
    return not any(card in b.cards and b.owner in case.rivals for b in case.after.builds)


@checks(r"Next, your (.+) could take (.+)\.")
def _(case, text, groups):
    card = Card.parse(text)
    return card in case.kept and any(
        case.reads(m, groups) for m, _ in case.captures(card, case.turn)
    )


@checks(r"Your (.+) has nothing to take, so you may have to trail it\.")
def _(case, text):
    return Card.parse(text) in case.kept and not case.captures(Card.parse(text), case.turn)


# What they may hold, and could do


@checks(r"The chance that they (hold|are dealt) (?!a card)(.+) is (\d+)%\.")
def _(case, verb, cards, percent):
    return case.is_dealt == (verb == "are dealt") and near(percent, case.chance(named(cards)))


@checks(r"They (hold|will be dealt) (?!no card)(.+)\.")
def _(case, verb, cards):
    sure = case.chance(named(cards)) == 1 and case.really_held(named(cards))
    return sure and case.is_dealt == (verb != "hold")


@checks(r"They cannot hold (.+)\.")
def _(case, cards):
    return not case.chance(named(cards)) and not case.really_held(named(cards))


@checks(r"Every other (.+) has been captured\.")
def _(case, rank):
    cards = {card for card in DECK if rank_text(card.rank) == rank}
    return cards <= {*case.view.hand, *(card for pile in case.piles for card in pile)}


@checks(r"Safe from a match\.")
def _(case):
    matches = [card for card in case.view.unseen if case.move.value in case.rules.hand_values[card]]
    return not case.chance(matches) and not case.really_held(matches)


@checks(r"Safe\.|They hold no card that takes it\.")
def _(case):
    return not case.chance(takers := case.takers(case.move.card)) and not case.really_held(takers)


@checks(r"The chance that they hold a card to take it is (\d+)%\.")
def _(case, percent):
    return near(percent, case.chance(case.takers(case.move.card)))


@checks(r"They could take your build\.")
def _(case):
    return case.move.kind == "build" and case.chance(case.takers(case.move.card))


@checks(r"Leaves nothing loose that they can take\.")
def _(case):
    return not case.chance(case.able(lambda move, _: set(move.cards) & set(case.after.loose)))


@checks(r"Leaves (nothing|less) for (.+)\.")
def _(case, how_much, cards):
    card = next(card for card in named(cards) if card in case.view.unseen)
    left = case.most_taken(card)
    return left < case.instead.most_taken(card) and (how_much == "nothing") == (not left)


@checks(
    r"(?:Leaves(?=.* for (?:them|a sweep))|They may have to take) "
    r"(.+?)(?: for them|( for a sweep))?\."
)
def _(case, groups, sweep):
    able = case.able(lambda move, _: case.reads(move, groups))
    return case.chance([card for card in able if not sweep or card in case.sweepers()])


@checks(r"Allows (a|no) sweep\.")
def _(case, allows):
    return (allows == "a") == bool(case.chance(case.sweepers()))


@checks(r"Cuts the chance of a sweep to (\d+)%\.")
def _(case, percent):
    chance = case.chance(case.sweepers())
    return near(percent, chance) and chance < case.chance(case.instead.sweepers())


@checks(r"The chance that they can take (.+) next is (\d+)%\.")
def _(case, prize, percent):
    return near(percent, case.chance(case.takers(*named(prize))))


@checks(r"Cuts their chance at (.+) to (\d+)%\.")
def _(case, prize, percent):
    chance, more = (case.chance(each.takers(*named(prize))) for each in (case, case.instead))
    return near(percent, chance) and chance < more


@checks(r"Keeps (.+) out of their reach for now\.")
def _(case, prize):
    return not case.chance(takers := case.takers(*named(prize))) and not case.really_held(takers)


@checks(r"The harm shows only later in the round\.")
def _(case):
    return not case.after.is_over


# A solved ending


@checks(r"Their best answer: (.+)\.")
def _(case, words):
    solved = cassino.solve(case.after).choices
    view = case.after.view(case.after.turn)
    return words in [view.describe(each.move, suits=True) for each in solved if each.tied]


@checks(r"(You|They) make the last capture(?:, and win (\d+) leftovers?)?\.")
def _(case, who, left):
    return (case.end.last == case.turn) == (who == "You") and len(case.end.step.leftovers) == int(
        left or 0
    )


@checks(r"(?:In return: )?(You|They) (get|miss|gain) (.+?)(?: instead of (?:you|them))?\.")
def _(case, who, verb, things):
    side = case.turn if who == "You" else 1 - case.turn
    items = {"most cards": "cards", "most spades": "spades", "the last capture": "last"}
    items |= {"sweeping": "sweep", "spades": "each_spade"}

    def more(name, side):
        lines = zip(case.end.score().lines, case.instead.end.score().lines, strict=True)
        return sum(
            ours.points[side] - other.points[side]
            for ours, other in lines
            if (ours.item == items[name] if name in items else [ours.card] == named(name))
        )

    for thing in re.split(", | and ", things):
        found = re.fullmatch(r"(?P<name>.+) \((?P<n>\d+) points?\)", thing)
        found = found or re.fullmatch(r"(?P<n>\d+) points? for (?P<name>.+)", thing)
        points = int(found["n"]) * (-1 if verb == "miss" else 1)
        if more(found["name"], side) != points or (
            verb == "get" and more(found["name"], 1 - side) != -points
        ):
            return False
    return True


@checks(r"You end with (\d+) (card|spade)s?, not (\d+)\.")
def _(case, count, item, other):
    return [getattr(case.haul(x.end), f"{item}s") for x in (case, case.instead)] == [
        int(count),
        int(other),
    ]


@checks(r"With best play you score (\d+) to their (\d+)\.")
def _(case, ours, theirs):
    points = case.end.score().points
    best = cassino.solve(case.now).choices[0].lead
    return (points[case.turn], points[1 - case.turn]) == (int(ours), int(theirs)) and abs(
        best
    ) == abs(int(ours) - int(theirs))


@checks(r"That costs (\d+) points?\.")
def _(case, cost):
    leads = {each.move: each.lead for each in cassino.solve(case.now).choices}
    return leads[case.instead.move] - leads[case.move] == int(cost)


@checks(r"It loses the game, which another move does not\.")
def _(case):
    return case.end.score().winner == 1 - case.turn != case.instead.end.score().winner


@checks(r"Another move wins the game\.")
def _(case):
    return case.instead.end.score().winner == case.turn != case.end.score().winner


@checks(r"As good as any other move\.")
def _(case):
    return next(each for each in cassino.solve(case.now).choices if each.move == case.move).tied


# The verdict


@checks(r"That costs about (.+) points\.")
def _(case, cost):
    return abs(float(cost) - (case.judged.best_lead - case.judged.lead)) < 0.051


@checks(r"Better: (.+)\.")
def _(case, words):
    return words == case.view.describe(case.judged.best, suits=True)


@checks(r"The best move\.")
def _(case):
    return case.move == case.judged.choices[0].move


@checks(r"No mistake: it keeps your chance of winning the game\.")
def _(case):
    return case.judged.win >= case.judged.choices[0].win


@checks(r"No mistake in points, though this was likelier to win the game: (.+)\.")
def _(case, words):
    judged = case.judged
    likelier = judged.lead >= judged.best_lead and judged.win < judged.choices[0].win
    return likelier and words == case.view.describe(judged.best, suits=True)


@checks(r"No mistake, though a little better was: (.+)\.")
def _(case, words):
    gap = case.judged.best_lead - case.judged.lead
    return words == case.view.describe(case.judged.best, suits=True) and 0 < gap < 0.5


@checks(r"No mistake\. About as good was: (.+)\.")
def _(case, words):
    choice = case.judged.choice
    doubtful = choice.tied or case.judged.best_lead - choice.lead - 3 * choice.error < 0.5
    return (
        doubtful
        and not case.judged.exact
        and words == case.view.describe(case.judged.best, suits=True)
    )


# Ideas. They are about the turn, and not the move.


@checks(r"You own the (\d+)-build\. .*you may not trail\.")
def _(case, value):
    owns = any((b.value, b.owner) == (int(value), case.turn) for b in case.builds)
    return owns and all(move.kind != "trail" for move in case.legal_moves())


@checks(r"They have built (\d+)\. .*raise it too.*")
def _(case, value):
    return any(
        b.value == int(value) and b.is_single and b.owner in case.rivals for b in case.builds
    )


@checks(r"Clearing the table is a sweep, and scores\. Your (.+) can do it now\.")
def _(case, card):
    moves = (move for move in case.legal_moves() if move.card == Card.parse(card))
    return case.rules.points_sweep and any(case.play(move).step.swept for move in moves)


@checks(r"(.+) is on the table\. It scores (\d+) points? for whoever wins it\.")
def _(case, prize, points):
    [card] = named(prize)
    return (
        card in case.loose
        and case.rules.card_points(card) == int(points)
        and not any(finish.needs(case.rules, case.totals))
    )


@checks(r"A card takes cards that add up to its value\. Your (.+) can do that now\.")
def _(case, card):
    moves = (m for m in case.legal_moves() if m.card == Card.parse(card) and m.kind == "capture")
    return any(len(group) > 1 for move in moves for group in case.view.groups(move))


@checks(r"You can build now: .*")
def _(case):
    return any(move.kind == "build" for move in case.legal_moves())


@checks(r"If you trail (.+), one card could clear the table.*Another trail would not allow that\.")
def _(case, card):
    trails = [Case(case.now, move) for move in case.legal_moves() if move.kind == "trail"]
    allows = {each.move.card: bool(each.chance(each.sweepers())) for each in trails}
    return allows[Card.parse(card)] and not all(allows.values())


@checks(r"You have nothing to take\. .*")
def _(case):
    return all(move.kind != "capture" for move in case.legal_moves())


@checks(r"The stock is empty\. .*")
def _(case):
    return not case.stock


@checks(r"You dealt, so you play the round's last card\. .*")
def _(case):
    now = case.now
    while not now.is_over:
        now = now.play(next(now.legal_moves()))
    return case.dealer == case.turn and (now.was_claimed or now.step.before.turn == case.turn)


@checks(r"Seven spades make sure of most spades\. Yours so far: (\d+)\. Still to be won: (\d+)\.")
def _(case, ours, left):
    piled = sum(card.suit == "S" for pile in case.piles for card in pile)
    return (case.haul(case.now).spades, 13 - piled) == (int(ours), int(left))


@checks(r"Your (.+) is the last of its rank: .*")
def _(case, text):
    card, piled = Card.parse(text), [card.rank for pile in case.piles for card in pile]
    return card in case.view.hand and piled.count(card.rank) == 3


@checks(r"This round may end the game, which is to (\d+)\. .*")
def _(case, target):
    return int(target) == case.rules.target <= max(case.totals) + scoring.most_points(case.rules)


def sentences(words):
    if words.text == " ":
        return [each for part in words.facts["parts"] for each in sentences(part)]
    return [str(words)]


def told(now, move):
    """All that the coach says about a move, each sentence with the case that it is about."""
    view = now.view(now.turn)
    judged = judge(view, move)
    explanation, plain = Explanation(now, judged), Case(now, move, judged)
    parts: list[tuple[Case, Words]] = [(plain, idea.words) for idea in ideas.ideas(view)]
    if judged.is_mistake:
        assert judged.exact or explanation.contrast.against, (now, move)
        better = Case(now, judged.best, judged, plain)
        worse = Case(now, move, judged, better)
        parts += [(worse, explanation.fault), (better, explanation.remedy)]
        parts.append((plain, Reasons(view).for_move(move)))
        reduce(Round.play, explanation.reply, now.play(move))
        assert explanation.kind in KINDS
    else:
        parts.append((plain, explanation.words))
    return [(case, sentence) for case, words in parts for sentence in sentences(words)]


def positions(seed):
    """Each turn of a round under some rules, with a move that is often a bad one."""
    rng = Random(seed)
    rules = cassino.Rules.parse(RULES[seed % len(RULES)])
    players = rng.choice([2, 2, 2, *rules.seatings])
    totals = [
        max(rules.target - rng.choice([4, 6, 9, 99, 99]), 0) for _ in range(rules.sides(players))
    ]
    now, bot = Round.deal(rules, players, seed=seed, totals=totals), cassino.bot("builder")
    while not now.is_over:
        if len(now.loose) <= MOST_LOOSE:
            yield now, rng.choice(list(now.legal_moves()))
        now = now.play(bot.choose(now.view(now.turn)))


def rare():
    """Positions for the sentences that play seldom comes to."""
    for rules, position, move in (
        ("standard", "hands=KC/ table=QD", "KC"),
        ("standard,finish=claim,target=2", "hands=TC,KD/2C,3C table=TD,QH", "TCxTD"),
        ("standard,finish=claim,target=2", "hands=TC,KD/TH,3C table=TD,QH", "KD"),
        ("dominican", "hands=TC,KD/2C,3C table=TD,QH totals=19/0", "TCxTD"),
        ("danish", "hands=5S,7H/2C,3C table=3D,KH", "7H"),
        ("standard", LESSONS["spades"].position + " totals=12/0", "8Hx3D+5C"),
    ):
        now = Round.parse(position, rules)
        yield now, now.view(0).check(move)


def check(cases):
    """How often each pattern was checked, and the sentences that were false."""
    seen, false = Counter(), []
    for now, move in cases:
        for case, sentence in told(now, move):
            pattern = next((each for each in CHECKS if each.fullmatch(sentence)), None)
            seen[pattern] += 1
            if not pattern or not CHECKS[pattern](case, *pattern.fullmatch(sentence).groups()):
                false.append(f"{sentence} | {case.move} | {now!r}")
        Case.captures.cache_clear()
    return seen, false
