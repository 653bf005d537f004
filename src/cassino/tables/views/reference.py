"""What needs no table: the rule sets and options, the rule book, and the score sheet."""

from __future__ import annotations

from cassino import bots
from cassino.bots.characters import CHARACTERS, character
from cassino.bots.levels import LEVELS, PEERS
from cassino.coach.score_sheet import LABELS, Entry, Sheet
from cassino.rules import options
from cassino.rules.cards import texts
from cassino.rules.errors import CassinoError
from cassino.rules.explain.catalogue import OPTION_WORDS, RULE_SETS, choice_words
from cassino.rules.explain.count import stakes
from cassino.rules.explain.length import warning_of
from cassino.rules.explain.questions import QUESTIONS
from cassino.rules.explain.rule_book import rule_book
from cassino.rules.options import Rules, values_of
from cassino.rules.variants import CORRECTED, EDITION, LOCAL
from cassino.tables.actions.new_table import USUAL_OPPONENT
from cassino.tables.views.naming import outcome
from cassino.tables.views.shapes.reference import (
    Catalogue,
    Level,
    Option,
    RuleBook,
    ScoredSheet,
    SheetRound,
)
from cassino.words import Text


def all_choices() -> Catalogue:
    return {
        "rule_sets": [
            {
                "name": name,
                "stored": f"{name}@{EDITION}",
                "title": title,
                "region": region,
                "local": LOCAL.get(name, ""),
                "summary": summary,
                "anticlockwise": anticlockwise,
                "values": values_of(Rules.parse(name)),
            }
            for name, (title, region, summary, anticlockwise) in RULE_SETS.items()
        ],
        "corrected": {
            f"{name}@{edition}": values_of(Rules.parse(f"{name}@{edition}"))
            for name, last in CORRECTED
            for edition in range(1, last + 1)
        },
        "seatings": {
            str(size): [*Rules(deck=int(size)).seatings] for size in options.CHOICES["deck"]
        },
        "pairable": [count for count in Rules().seatings if Rules().sides(count) < count],
        "for_children": options.FOR_CHILDREN,
        "questions": [
            {
                "text": text,
                "hand": hand.split(),
                "table": table.split(),
                "answers": [
                    {"text": answer, "values": values, "is_last": is_last}
                    for answer, values, is_last in answers
                ],
            }
            for text, hand, table, answers in QUESTIONS
        ],
        "options": [_option(name) for name in options.OPTIONS],
        "levels": [_level(bot) for bot in LEVELS],
        "playmate": _level("random"),
        "peers": PEERS,
        "usual_opponent": USUAL_OPPONENT,
    }


def book(rules: Rules, players: int) -> RuleBook:
    chapters = rule_book(rules, players)
    return {
        "rules": str(rules),
        "title": RULE_SETS[rules.name].title,
        "values": values_of(rules),
        "sections": {key: sentences for key, _, sentences in chapters},
        "headings": {key: heading for key, heading, _ in chapters},
        "sides": rules.sides(players),
        "cards": texts(rules.cards(players)),
        "stocks": list(rules.stock_sizes(players)),
        "warning": warning_of(rules),
    }


def scored(sheet: Sheet, draft: Entry) -> ScoredSheet:
    problem: Text = ""
    try:
        draft = sheet.filled(draft)
    except CassinoError as error:
        problem = error.words
    counts, takers = sheet.wanted()
    return {
        "sides": sheet.sides,
        "counts": [{"name": name, "label": LABELS[name]} for name in counts],
        "takers": [{"name": name, "label": LABELS[name]} for name in takers],
        "rounds": [_entered(entry) for entry in sheet.entries],
        "scores": [{"points": score.points, "totals": score.totals} for score in sheet.scores],
        "totals": sheet.totals,
        "target": sheet.rules.target,
        "rules_title": RULE_SETS[sheet.rules.name].title,
        "winner": sheet.winner,
        "outcome": outcome(sheet.rules, sheet.names, sheet.winner),
        "why": sheet.why,
        "stakes": [*stakes(sheet.rules, sheet.sides, sheet.totals, sheet.carry)],
        "can_claim": sheet.can_claim,
        "dealer": sheet.dealer(len(sheet.entries)),
        "draft": _entered(draft),
        "problem": problem,
    }


def _level(bot: str) -> Level:
    name, style = character(bot) or bot, CHARACTERS[bot].style
    return {"bot": bot, "title": bots.BUILT_IN[bot], "name": name, "style": style}


def _entered(entry: Entry) -> SheetRound:
    return {"counts": entry.counts, "takers": entry.takers}


def _option(name: str) -> Option:
    choices, is_number = options.CHOICES.get(name, ()), type(options.DEFAULTS[name]) is int
    return {
        "name": name,
        "label": OPTION_WORDS[name].label,
        "example": OPTION_WORDS[name].example,
        "choices": [{"value": each, "label": choice_words(name, each)} for each in choices],
        "range": options.number_range(name) if is_number and not choices else None,
    }
