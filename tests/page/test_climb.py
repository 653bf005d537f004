"""From the first Play to the ladder, with the review and a challenge on the way."""

from playwright.sync_api import expect

from tests.games import against_greedy, played
from tests.page.visitor import PHONE


def follow_the_arrows(person):
    person.wait()
    pointed = [person.page.locator(f".{place} .pointed").all() for place in ("hand", "felt")]
    cards = [piece.get_attribute("data-cards").split()[0] for piece in (*pointed[0], *pointed[1])]
    person.choose(*cards)
    person.press(person.page.locator(".offers .button").first)
    expect(person.page.locator(f'.hand [data-cards="{cards[0]}"]')).to_have_count(0)


def test_teach_me_captures_on_the_fourth_tap_and_ends_in_a_short_game(visit):
    person = visit(PHONE)
    person.press("Play")
    person.page.get_by_label("Rules", exact=True).select_option(label="Finnish")
    person.press("Teach me")
    person.sees("a full game is to 16")
    person.choose("3H")
    person.press(person.page.locator(".offers .capture"))
    person.sees("Both 3s go to your pile.")
    person.choose("QC")
    person.press(person.page.locator(".offers .button").first)
    person.sees("That can wait.")
    for _ in range(7):
        person.page.locator(".hand .pointed").wait_for()
        follow_the_arrows(person)
    person.sees("Most spades: 2 points.")
    person.press("Play a short game")
    person.sees("Game to 8")
    assert (person.view()["rules"], person.view()["seats"][1]["bot"]) == (
        "finnish,target=8",
        "level1",
    )
    person.follow("Home")
    person.sees("Against Dilly · Finnish · to 16")
    person.follow("Learn")
    person.sees("Cancelling a sweep")
    expect(person.page.get_by_role("link", name="Build")).to_have_count(0)


def test_the_question_comes_once_and_the_teaching_can_be_skipped(visit_server):
    person = visit_server(PHONE)
    person.press("Play")
    person.press("Teach me")
    person.press("Skip")
    person.sees("Game to 11")
    person.follow("Home")
    person.press("Play")
    person.sees("Game to 21")


def win_a_round(person):
    """By the largest capture. The deals are random, so it may take a few."""
    script = f"""async () => {{
      const {{ ask, watch }} = {person.module("backend/api.js")};
      const given = {{ rules: "standard,target=2", seats: ["me", "level1"], dealer: 1 }};
      for (const end = Date.now() + 60000; Date.now() < end; ) {{
        const {{ id: table_id }} = await ask("create_table", given);
        // The site's bots move only at a table that is watched.
        const [on, over] = [{{ view() {{}}, online() {{}} }}, new AbortController()];
        watch(table_id, () => ({{ since: 0, seat: 0 }}), on, over.signal);
        let view;
        while (!(view = await ask("view", {{ table_id }})).ended && Date.now() < end) {{
          if (view.turn !== 0) continue;
          const {{ moves }} = await ask("legal_moves", {{ table_id }});
          const worth = (move) => move.length + 99 * move.includes("x");
          const [move] = moves.sort((a, b) => worth(b) - worth(a));
          await ask("play", {{ table_id, ply: view.ply, move }});
        }}
        over.abort();
        if (view.winner === 0) return view;
      }}
    }}"""
    return person.page.evaluate(script)


def test_a_win_earns_a_star_and_leads_to_the_next_opponent_and_a_challenge(visit, visit_site):
    person, friend = visit(PHONE), visit_site(PHONE)
    view = win_a_round(person)
    person.go(f"table/{view['id']}")
    person.press("Challenge a friend")
    link = person.page.locator("textarea").input_value().split("#/")[1]
    person.page.reload()
    person.press("Next opponent")
    person.sees("Pelle")
    person.go("ladder")
    expect(person.page.locator(".record .earned")).to_have_count(1)
    feats = {feat["title"] for feat in person.ask("feats_at", table_id=view["id"])["feats"]}
    for title in feats:
        expect(person.page.locator(".feats .earned", has_text=title)).to_have_count(1)

    moves = person.ask("study_table", table_id=view["id"])["study"]["rounds"][-1]["moves"]
    friend.go(link)
    friend.sees("Your friend had these very cards")
    kept = {
        link[-40:]: moves[1 - len(view["rounds"]) % 2 :: 2][:-1]
    }  # all but one of the sender's own
    friend.page.evaluate(
        "kept => localStorage['cassino.1.challenges'] = JSON.stringify(kept)", kept
    )
    friend.page.reload()
    friend.wait()
    friend.take_turn()
    ours, theirs = view["rounds"][-1]["points"]
    expect(friend.page.locator(".podium b").last).to_have_text(f"{ours}–{theirs}")
    friend.press("Review")
    friend.sees("How you played")


def test_a_review_opens_on_a_summary_and_steps_through_its_moments(visit):
    person = visit(PHONE)
    person.open_game(against_greedy(played("standard,target=1", ("random", "greedy"))))
    person.follow("Review")
    person.sees("Plenty to find")
    expect(person.page.locator(".squares i")).to_have_count(6)
    stops = person.page.locator(".things b").all_inner_texts()
    assert stops.count("Your slip") == 3
    for heading in stops:
        person.press("Next")
        expect(person.page.locator(".mover h2")).to_have_text(heading)
    expect(person.page.locator(".small-table .sign.good").first).to_be_visible()
    expect(person.page.locator(".small-table .sign.bad").first).to_be_visible()
    expect(person.page.get_by_text("The move played:")).to_be_hidden()
    person.press(person.page.get_by_text("Why?"))
    person.sees("That costs")
    where = person.page.locator(".mover small").inner_text()
    person.follow("Full board")
    expect(person.page.locator(".status")).to_contain_text(where)
    person.page.go_back()
    expect(person.page.locator(".mover small")).to_have_text(where)
