from cassino.bots.characters import CHARACTERS
from tests.words.pseudo import english_in, pseudo

ALL_TEXT = """() => {
  const found = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("code, .code, noscript, option[lang], textarea")) found.push(data);
  }
  for (const each of document.body.querySelectorAll("*")) {
    for (const name of "aria-label aria-description aria-valuetext title placeholder".split(" ")) {
      found.push(each.getAttribute(name) ?? "");
    }
  }
  return found.join(" ");
}"""


def test_no_screen_bypasses_the_catalogue(pseudo_language, visit):
    person, found = visit(locale=pseudo_language, play=pseudo("Play")), set()
    names = "Casino Kasino Khasino North Ada Beginner Seat Someone with very long name "
    names += " ".join(character.names for character in CHARACTERS.values())

    def check(ready):
        person.page.locator(ready).first.wait_for()
        text = person.page.evaluate(ALL_TEXT)
        found.update((ready, word) for word in english_in(text, names))

    person.tour(check, pseudo)
    assert {
        pair for pair in found if pair[0] != ".things" or len(pair[1]) > 3
    } == set()  # but a date
