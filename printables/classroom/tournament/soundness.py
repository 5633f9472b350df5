"""What must be true of a tournament, beyond the types of its fields."""

import re
from collections.abc import Iterable, Iterator

from printables.classroom.tournament.model import Round, Tournament
from printables.text import MAX_NAME, caseless, quote, tidy


def faults(tournament: Tournament) -> Iterator[str]:
    pupils, rounds, settings = tournament.pupils, tournament.rounds, tournament.settings
    ids = {member.id for member in pupils}
    if not settings.sizes or not 1 <= settings.per_page <= 6:
        yield "its settings have no boards"
    texts = settings.title, settings.paper, settings.language, settings.group_by, *settings.fonts
    if "\0" in "".join(texts) or re.search("[\ud800-\udfff]", settings.wording + settings.title):
        yield "its settings are garbled"
    if not all(game.id.isprintable() and game.id for each in rounds for game in each.games):
        yield "a game has no proper ID"
    if len(ids) < len(pupils) or max(ids, default=0) > tournament.issued.last_pupil:
        yield "its pupils' IDs are muddled"
    if name := _repeated(caseless(member.name) for member in pupils):
        yield f"two pupils are called {quote(name)}"
    for member in pupils:
        for text in (member.name, member.group or "none"):
            if not text or tidy(text) != text or len(text) > MAX_NAME + 10:
                yield f"pupil {member.id} has no proper name or group"
    if game := _repeated(game.id.upper() for each in rounds for game in each.games):
        yield f"two games have the ID {quote(game)}"
    numbers = [each.number for each in rounds]
    if numbers != sorted(set(numbers)) or min(numbers, default=1) < 1:
        yield "its rounds are out of order"
    seeded = [pupil for seeding in tournament.seedings for pupil in seeding.pupils]
    if not ids.issuperset([*seeded, *(pupil for pair in tournament.apart for pupil in pair)]):
        yield "it refers to a pupil who is not there"
    if bool(seeded) != any(each.knockout for each in rounds) or _repeated(map(str, seeded)):
        yield "its knockout does not match its rounds"
    for each in rounds:
        yield from _round_faults(each, ids)


def _round_faults(round: Round, ids: set[int]) -> Iterator[str]:
    if not round.boards or round.per_page < 1 or len(round.boards) % round.per_page:
        yield f"round {round.number} has the wrong number of boards"
    if not ids.issuperset([*round.absent, *(bye.pupil for bye in round.byes)]):
        yield f"round {round.number} refers to a pupil who is not there"
    for table in round.tables:
        if not table.games:
            yield f"a table of round {round.number} has no games"
            continue
        pair = set(table.pair)
        for game in table.games:
            if len(pair) < 2 or {game.first, game.second} != pair or not pair <= ids:
                yield f"game {quote(game.id)} has the wrong players"
            if game.score and (min(game.score) < 0 or sum(game.score) != game.size.boxes):
                yield f"the score of game {quote(game.id)} does not add up"
            if game.forfeit and (game.score or not any(game.forfeit)):
                yield f"game {quote(game.id)} both is and is not a forfeit"


def _repeated(texts: Iterable[str]) -> str | None:
    seen = set()
    for text in texts:
        if text in seen:
            return text
        seen.add(text)
    return None
