"""Bots by name: the built-in levels, and `module:Class` from the command line."""

import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

from whodunnit.bots.interface import Bot
from whodunnit.errors import UsageError, UserError
from whodunnit.i18n import _, pgettext
from whodunnit.i18n.matching import did_you_mean, fold
from whodunnit.i18n.safe_text import excerpt

EASY, NORMAL, EXPERT = LEVELS = ("easy", "normal", "expert")

_plugins: dict[str, Callable[[], Bot]] = {}


def level_name(level: str) -> str:
    names = {
        EASY: pgettext("bot level", "easy"),
        NORMAL: pgettext("bot level", "normal"),
        EXPERT: pgettext("bot level", "expert"),
    }
    return names.get(level, level)


def level_summary(level: str) -> str:
    return {
        EASY: _("Notes only the cards that it is shown."),
        NORMAL: _("Draws every logical conclusion."),
        EXPERT: _("Reads the table, bluffs and gambles."),
    }[level]


def describe_error(error: BaseException) -> str:
    from traceback import extract_tb

    frames = extract_tb(error.__traceback__)
    own = not frames or frames[-1].filename.startswith("<")
    where = "" if own else f" ({Path(frames[-1].filename).name}:{frames[-1].lineno})"
    return f"{type(error).__name__}: {excerpt(error)}{where}"


def named_on_the_command_line(name: str) -> str:
    """Gives the bot's proper name. This is the only place where code is loaded."""
    if ":" not in name:
        for level in LEVELS:
            if fold(name) in (level, fold(level_name(level))):
                return level
        raise UsageError(
            _("There is no bot level “{name}”.", name=excerpt(name)) + " " + did_you_mean(name, LEVELS)
        )
    module, _colon, attribute = name.partition(":")
    if (folder := str(Path.cwd())) not in sys.path:
        sys.path.append(folder)
    try:
        _plugins[name] = getattr(import_module(module.removesuffix(".py")), attribute)
    except (Exception, SystemExit) as error:
        raise UserError(
            _(
                "The bot {name} can't be loaded: {error}. "
                "Write it as module:Class, with the module in this folder.",
                name=name,
                error=describe_error(error),
            )
        ) from error
    return name


def is_available(name: str) -> bool:
    return name in LEVELS or name in _plugins


def make_bot(name: str) -> Bot:
    if name == EXPERT:
        from whodunnit.bots.expert import Expert

        return Expert()
    if name in LEVELS:
        from whodunnit.bots.sleuth import Easy, Normal

        return Easy() if name == EASY else Normal()
    return _plugins[name]()
