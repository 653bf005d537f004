"""A view for someone at a real table, who types only their hand and what they can see."""

from __future__ import annotations

from cassino.rules import deal
from cassino.rules.cards import DECK, cards_text, parse_cards, refuse_repeats
from cassino.rules.errors import NotationError
from cassino.rules.notation import position
from cassino.rules.options import Rules, check_players
from cassino.rules.round import Round
from cassino.rules.text import tidy
from cassino.rules.view import View
from cassino.words import Words, joined, say


def view_of(hand: str, table: str, seen: str, rules: Rules, players: int) -> tuple[View, Words]:
    """The view, and a sentence on what had to be assumed."""
    check_players(players)
    mine, gone = parse_cards(hand), parse_cards(seen)
    loose, builds = position.read_table(tidy(table), rules, players)
    shown = [*mine, *loose, *(card for build in builds for card in build.cards), *gone]
    refuse_repeats(shown)
    if not 1 <= len(mine) <= deal.HAND:
        raise NotationError(
            "bad_position", say("A hand has 1 to 4 cards, not {count}.", count=len(mine))
        )
    unseen = [card for card in DECK if card not in shown]
    # Seats that have moved in this turn of the table hold one card fewer. If every card that has
    # gone was typed in, just one number of them leaves a whole number of deals.
    spare = len(unseen) - len(mine) * (players - 1)
    fits = (n for n in range(players) if spare + n >= 0 and (spare + n) % deal.size(players) == 0)
    moved = max(0, min(-spare, players - 1)) if rules.draw else next(fits, 0)
    hands = [list(mine)] + [[] for _ in range(players - 1)]
    for build in (build for build in builds if build.owner):
        backers = [card for card in unseen if build.value in rules.hand_values[card]][:1]
        hands[build.owner] += backers
        unseen = [card for card in unseen if card not in backers]
    for seat in range(1, players):
        while unseen and len(hands[seat]) < len(mine) - (seat >= players - moved):
            hands[seat].append(unseen.pop())
    stock = unseen if rules.draw else unseen[len(unseen) % deal.size(players) :]
    piles = [
        sorted(gone, key=lambda card: (rules.card_points(card), card.suit == "S"))[seat::players]
        for seat in range(players)
    ]
    text = (
        f"hands={'/'.join(map(cards_text, hands))} table={','.join(map(str, (*loose, *builds)))} "
        f"piles={'/'.join(map(cards_text, piles))} stock={cards_text(stock)} "
        f"dealer={players - 1 - moved}"
    )
    view = Round.parse(text, rules).view(0)
    sizes = "/".join(map(str, view.hand_sizes[1:]))
    assumed = say(
        "Assumed: {players} players under {rules}; the {unseen} cards not named are unseen, with "
        "{sizes} in other hands and {stock} in the stock.",
        players=players,
        rules=str(rules),
        unseen=len(view.unseen),
        sizes=sizes,
        stock=len(stock),
    )
    shared = say("The seen cards are shared evenly between the piles.")
    return view, joined([assumed, shared if gone else say("Nothing is captured.")])
