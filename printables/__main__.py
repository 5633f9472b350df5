"""Starts the command, as ``printables`` and as ``python -m printables``.

Everything is imported inside the guard, so that an early Ctrl-C shows no traceback.
"""

import os
import sys

_INTERRUPTED = 130


def main() -> None:
    try:
        _run()
    except (KeyboardInterrupt, Exception) as error:
        if not _is_ctrl_c(error):
            raise
        sys.exit(_INTERRUPTED)


def one_thread_each() -> None:
    """Limit NumPy to one thread, before it loads. Idle threads would spin on the other cores."""
    for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(name, "1")


def _run() -> None:
    sys.unraisablehook = _stop_if_ctrl_c
    import gc
    import signal

    gc.set_threshold(1_000_000)  # Jobs make many objects and few cycles.
    one_thread_each()
    try:
        from printables import cli

        cli.main()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Nothing could catch it from here on.
        gc.freeze()  # Spares Python a search for cycles as it exits.


def _is_ctrl_c(error: BaseException | None) -> bool:
    """Python wraps it in another error if it comes while a class or an extension is set up."""
    while error is not None and not isinstance(error, KeyboardInterrupt):
        error = error.__context__
    return error is not None


def _stop_if_ctrl_c(lost: "sys.UnraisableHookArgs") -> None:
    """Each import ends in a callback, where Python would print a Ctrl-C and carry on."""
    if _is_ctrl_c(lost.exc_value):
        os._exit(_INTERRUPTED)
    sys.__unraisablehook__(lost)


if __name__ == "__main__":
    main()
