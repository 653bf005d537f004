"""Events, boards and scores as lines of text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from cassino.rules.cards import BY_TEXT
from cassino.rules.text import counted
from cassino.tables.scenes import Json


def cards(texts: Iterable[str]) -> str:
    return " ".join(BY_TEXT[text].pretty for text in texts)


def totals(numbers: Sequence[int], sides: Sequence[str]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(sides, numbers, strict=True)) + "."


def event(happened: Json, names: Sequence[str]) -> str:
    who = names[happened.get("seat") or 0]
    match happened["type"]:
        case "move":
            return f"{who}: {happened['text']}."
        case "sweep":
            return f"{who}: a sweep!"
        case "deal":
            return (
                "The last deal."
                if happened["last"]
                else "A new round."
                if happened["first"]
                else "A new deal."
            )
        case "leftovers":
            return f"The leftovers go to {who}, for the last capture: {cards(happened['cards'])}."
        case "undo":
            return f"{who}: move taken back."
    return "The round is over."


def build(stack: Json, names: Sequence[str]) -> str:
    kind = f"a build of {stack['value']}" if stack["single"] else f"a call of {stack['value']}s"
    return f"{kind}, owned by {names[stack['owner']]} ({cards(stack['cards'])})"


def seat(view: Json, number: int) -> str:
    pile = view["piles"][number]
    notes = [f"{view['hand_sizes'][number]} in hand", f"{pile['size']} won"]
    notes += [f"{cards([pile['top']])} on top"] if pile["top"] else []
    notes += [counted(len(pile["sweeps"]), "sweep")] * bool(pile["sweeps"])
    notes += ["dealer"] * (view["dealer"] == number) + ["last capture"] * (view["last"] == number)
    return f"{view['seats'][number]['name']}: {', '.join(notes)}"


def count(finished: Json, sides: Sequence[str]) -> list[str]:
    """An itemised score, a column for each side."""
    width = max(9, min(13, max(map(len, sides))))

    def row(label: str, cells: Iterable[object]) -> str:
        return f"{label:16}" + "".join(f" {str(cell)[:width]:>{width}}" for cell in cells)

    rows = [row("", sides)]
    for line in finished["lines"]:
        counting = line["item"] in ("cards", "spades", "sweep")
        pairs = zip(line["counts"], line["points"], strict=True)
        rows.append(
            row(line["label"], (f"({n}) {p or '-'}" if counting else p or "-" for n, p in pairs))
        )
        rows += [f"  {line['note']}"] * bool(line["note"])
    return [*rows, row("This round", finished["points"]), row("Total", finished["totals"])]


def hint(found: Json) -> str:
    verdict = f"a lead of {found['lead']:+.1f}{', tied for best' * found['tied']}"
    return f"{found['words']} ({verdict}). {found['reason']}"
