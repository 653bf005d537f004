"""A check on the coach that does not use its net: play on, with the cards as they really lay."""

import cassino
from cassino.coach.judging import judge


def lead_after(now, move):
    seat, now, bot = now.turn, now.play(move), cassino.bot("sampler", seed=1, effort=4)
    while not now.is_over:
        now = now.play(bot.choose(now.view(now.turn)))
    return now.score().points[seat] - now.score().points[1 - seat]


def gains_of_the_better_moves(name, seeds):
    """For each mistake of that bot's before the last deal: its stated cost, and the real one."""
    for seed in seeds:
        now, bot = (
            cassino.Round.deal("standard,target=999", seed=seed),
            cassino.bot(name, seed=seed),
        )
        while now.stock:
            view = now.view(now.turn)
            judged = judge(view, bot.choose(view))
            if judged.is_mistake:
                yield judged.cost, lead_after(now, judged.best) - lead_after(now, judged.played)
            now = now.play(judged.played)
