"""The screen that hands out the browser game."""

from printables.app.request import Nothing, Reply, Request, reply
from printables.jobs.web import make_game


def game(request: Request[Nothing]) -> Reply[None]:
    return reply(make_game(output="dots-and-boxes-game.html"), None)
