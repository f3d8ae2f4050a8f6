"""A run: chooses the language, runs a command, and turns errors into messages."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress

from whodunnit.cli.language_flag import choose_language, without_language
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n.languages import use_own_catalogs
from whodunnit.screens.plain.output import notice, prepare_streams, speak_in_sentences
from whodunnit.storage.folders import locales_folder
from whodunnit.storage.settings import stored

INTERRUPTED = 130


def main() -> None:
    # Imports make many lasting objects, and looking through them for garbage takes a fifth of a start.
    gc.set_threshold(100_000)
    prepare_streams()
    try:
        status = run(sys.argv[1:])
        sys.stdout.flush()
    except OSError as error:
        status = _output_failed(error)
    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # There is nothing left to stop but Python itself.
    sys.exit(status)


def run(arguments: Sequence[str]) -> int:
    try:
        use_own_catalogs(locales_folder())
        wished, rest = without_language(arguments)
        try:
            choose_language(wished, rest)
        except UserError as error:
            # A catalog that can't be read must not stop the commands that help to mend it.
            if isinstance(error, UsageError) or rest[:1] != ["language"]:
                raise
        speak_in_sentences(stored("screen_reader") is True)
        if not rest:
            from whodunnit.cli.games import start

            start(None, plain=False, ask_language=wished is None)
            return 0
        from whodunnit.cli.commands import build_app
        from whodunnit.cli.usage import invoke

        return invoke(build_app(ask_language=wished is None), rest)
    except UserError as error:
        notice(_in_words(error))
        return error.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED


def _in_words(error: UserError) -> str:
    from whodunnit.table.illegal import IllegalActionError

    if not isinstance(error, IllegalActionError):
        return str(error)
    from whodunnit.wording.names import Names
    from whodunnit.wording.refusals import explain_refusal

    return f"{error.culprit} {explain_refusal(error.refusal, Names(error.edition))}"


def _output_failed(error: OSError) -> int:
    """A reader that has gone, such as `head`, is no fault. Python must not flush to it again on exit."""
    from whodunnit.storage.files import explain_os_error

    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # Windows has no error of its own for a closed pipe.
    if isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None):
        return 0
    with suppress(OSError):
        notice(f"{error.filename}: {explain_os_error(error)}" if error.filename else explain_os_error(error))
    return 1
