"""The command that turns sentences for a screen reader on or off for good."""

from contextlib import suppress

from whodunnit.i18n import _
from whodunnit.screens.plain.output import speak_in_sentences
from whodunnit.screens.plain.prompter import Back, Command, Prompter
from whodunnit.storage.settings import remember


def reader_command() -> Command:
    def choose(_words: str) -> None:
        with suppress(Back):
            wanted = Prompter().confirm(_("From now on, play in sentences alone, for a screen reader?"), True)
            remember("screen_reader", wanted)
            speak_in_sentences(wanted)

    return Command(_("Turn sentences for a screen reader on or off, for good."), choose)
