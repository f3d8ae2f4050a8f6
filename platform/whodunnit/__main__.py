"""The program's entry. It imports nothing before it can answer Ctrl-C."""

import sys

INTERRUPTED = 130


def main() -> None:
    sys.unraisablehook = _end_if_interrupted
    try:
        from whodunnit.cli.main import main as run_as_a_program

        run_as_a_program()
    except BaseException as error:
        if not _is_interruption(error):
            raise
        sys.exit(INTERRUPTED)


def _is_interruption(error: BaseException | None) -> bool:
    """In the middle of an import, Python and its libraries wrap it in errors of their own."""
    while error and not isinstance(error, KeyboardInterrupt | SystemExit):
        if "KeyboardInterrupt" in str(error):
            return True
        error = error.__cause__ or error.__context__
    return isinstance(error, KeyboardInterrupt)


def _end_if_interrupted(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python would print it and go on. Nothing is lost by ending at once, since every save is whole."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        import os

        os._exit(INTERRUPTED)
    sys.__unraisablehook__(unraisable)


if __name__ == "__main__":
    main()
