"""The page in the real translations."""

from playwright.sync_api import expect

from cassino.words import languages, say, say_as
from tests.games import dealt
from tests.page.test_offline import FOURS, kept
from tests.page.visitor import PHONE
from tests.sites import hosting


def saying(code):
    language = languages.choose([code])
    return lambda text: language.put(say_as("a button", text) if text == "Share" else say(text))


def play_in(code):
    return languages.choose([code]).put(say_as("start a game", "Play"))


def test_the_language_changes_in_mid_game_and_is_remembered(visit):
    person, swedish = visit(PHONE), saying("sv")
    person.open_game(dealt(*FOURS))
    person.press("Menu")
    person.press("Settings")
    person.page.get_by_label("Language").select_option(label="Svenska")
    person.sees(swedish("Your turn. Tap a card, or drag it."))
    person.page.reload()
    person.choose("KC")
    person.offers(languages.choose(["sv"]).put(say_as("a button", "Trail")))
    expect(person.page.locator("html")).to_have_attribute("lang", "sv")


def test_only_the_language_in_use_is_fetched_and_then_it_works_offline(site_folder, devices):
    code = "es"
    with hosting(site_folder) as site:
        person = devices(site.url, PHONE, locale="es-DO", play=play_in(code))
        kept(person)
        person.page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            const isSpanish = ({url}) => url.includes("/es.");
            while ((await cache.keys()).filter(isSpanish).length < 3)
              await new Promise((done) => setTimeout(done, 50));
        }""")
    fetched = {
        path.rpartition("/")[2].split(".")[0] for path in site.asked if "/languages/" in path
    }
    assert fetched == {"en", "es"}
    person.page.reload()
    person.page.get_by_label(saying(code)("Language")).select_option(label="Suomi")
    person.page.locator("dialog [role=alert]").wait_for()
    person.press(saying(code)("Close"))
    person.press(play_in(code))
    person.press(saying(code)("I know how to play"))
    person.page.locator(".my-turn").wait_for()
    view = person.view()
    assert (view["rules"], view["names"][0]) == ("dominican", saying(code)("You"))
