"""The dealer plays last in every deal. What is that worth, under each set of rules?

It takes about a minute, and writes dealing_last.png. First: .venv/bin/pip install -e ".[plot]"
"""

import argparse
from statistics import fmean, stdev

from matplotlib.figure import Figure

import cassino

RULES = "standard american royal draw swedish finnish norwegian danish dominican south_african"


def dealers_lead(rules: str, rounds: int) -> tuple[float, float]:
    """In points a round between two equal bots, and the reach of its 95% interval."""
    played = cassino.lab.simulate(["level8", "level8"], rounds, rules=rules, seed=1)
    leads = []
    for number, points in enumerate(played.points):
        dealer = played.dealer(number)
        leads.append(points[dealer] - points[1 - dealer])
    return fmean(leads), 1.96 * stdev(leads) / rounds**0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10_000)
    rounds, rows = parser.parse_args().rounds, []
    for rules in RULES.split():
        lead, reach = dealers_lead(rules, rounds)
        print(f"{rules:14} {lead:+.2f} ± {reach:.2f}", flush=True)
        rows.append((lead, reach, rules))
    leads, reaches, names = zip(*sorted(rows), strict=True)
    figure = Figure((7, 4), layout="constrained")
    axes = figure.subplots()
    axes.barh(names, leads, xerr=reaches, color="#2e8b66", capsize=3)
    axes.axvline(0, color="#555", linewidth=1)
    axes.set(title="What is it worth to deal?", xlabel="The dealer's lead, in points a round (95%)")
    figure.savefig("dealing_last.png", dpi=130)


if __name__ == "__main__":
    main()
