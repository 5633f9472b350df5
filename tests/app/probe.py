"""Added to a test build as ``printables.app.probe``, to try the engine without any screen."""

import os
import sys
import time

from printables.app.request import Reply, as_file, reply
from printables.progress import Progress

calls = []


def echo(request):
    return Reply(request.args)


def types(request):
    return Reply({key: type(value).__name__ for key, value in request.args.items()})


def count(request):
    calls.append(request.args["mark"])
    request.on_progress(Progress("Counting", 1, 2))
    return Reply({"calls": calls})


def spin(request):
    request.on_progress(Progress("Spinning", 0))
    while True:
        pass


def dawdle(request):
    request.on_progress(Progress("Dawdling", 0))
    end = time.monotonic() + 0.1
    while time.monotonic() < end:
        pass
    return count(request)


def fail(request):
    raise RuntimeError("a fault")


def abort(request):
    os.abort()


def loaded(request):
    return Reply({"modules": sorted({name.partition(".")[0] for name in sys.modules})})


def load(request):
    for name in request.args["modules"]:
        __import__(name)
    return Reply({})


def sheet(request):
    from printables.jobs.sheet import print_sheet

    return reply(print_sheet(names=request.args["players"]), {})


def batch(request):
    from printables.jobs.batch import print_class_set

    roster, after = as_file(request.args["roster"]), [*map(as_file, request.args.get("after", []))]
    return reply(print_class_set(roster, after=after, output="out.pdf"), {})


def puzzles(request):
    from printables.jobs.puzzles import print_puzzles

    return reply(print_puzzles(count=2, output="out.pdf"), {})
