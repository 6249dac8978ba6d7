"""How a link's game is fetched. A class asks for the same few, so the last used are kept."""

from functools import partial
from threading import Lock

from cachetools import LRUCache, cached
from fastapi import Request

from mazesheets.documents.pack import work_of
from mazesheets.playing.game import Game, game_of
from mazesheets.playing.link import NUMBER, PlayLink
from mazesheets.playing.packs import step_towards
from mazesheets.web.workers.job import estimate
from mazesheets.web.workers.requests import in_worker

KEPT_BYTES = 50_000_000


def _bytes_in(game: Game) -> int:
    """Roughly."""
    return 10_000 + len(game.figure) + 300 * len(game.course["moves"]) + 5_000 * len(game.asks)


@cached(LRUCache(KEPT_BYTES, _bytes_in), lambda request, link: link.path, Lock())
def game_for(request: Request, link: PlayLink) -> Game:
    """Each puzzle before it in its pack is a job of its own, so that other pupils can pass."""
    seconds = estimate(work_of(link.kind, link.sheet, count=1))
    run = partial(in_worker, request, seconds=seconds, is_for_pupil=True)
    for _ in range(link.play[NUMBER] - 1):
        if run(step_towards, link):
            break
    game: Game = run(game_of, link)
    return game
