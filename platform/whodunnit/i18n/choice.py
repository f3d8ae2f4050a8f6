"""The languages in a menu: their names, which one is chosen, and which comes next."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import takewhile

from whodunnit.errors import UserError
from whodunnit.i18n.formats import capitalized
from whodunnit.i18n.languages import SOURCE_LANGUAGE, is_spoken
from whodunnit.i18n.tags import bare, chain
from whodunnit.i18n.translator import _, current_language, current_wishes, pgettext, speaking_only


@lru_cache(maxsize=256)
def name_of(tag: str, spoken: str) -> str:
    """The tag itself, where Babel doesn't know the language."""
    from babel import Locale, UnknownLocaleError

    try:
        language, reader = Locale.parse(bare(tag)), Locale.parse(bare(spoken))
    except (UnknownLocaleError, ValueError):
        return tag
    script_and_region = [
        reader.scripts.get(own) or reader.territories.get(own, own) for own in tag.split("_")[1:]
    ]
    name = language.get_language_name(reader) or tag
    return f"{name} ({', '.join(script_and_region)})" if script_and_region else name


def own_name_of(tag: str) -> str:
    """The language's name in itself, which its catalog gives as the translation of "English"."""
    try:
        with speaking_only(tag):
            name = pgettext("the name of this catalog's language", "English")
    except UserError:
        return tag
    return name if name != "English" or tag == SOURCE_LANGUAGE else capitalized(name_of(tag, tag))


def chosen_among(offered: Sequence[str]) -> str:
    return next(iter(chain(current_wishes(), tuple(offered))), current_language())


def language_after(offered: Sequence[str], step: int = 1) -> str:
    return offered[(offered.index(chosen_among(offered)) + step) % len(offered)]


def only_in_the_pack(languages: Collection[str]) -> str | None:
    """A wish that a pack with these languages answers, and the program can't."""
    unanswered = takewhile(lambda wish: not is_spoken(wish), current_wishes())
    return next((wish for wish in unanswered if chain((wish,), tuple(languages))), None)


def fallback_notice(languages: Collection[str]) -> str:
    if (wish := only_in_the_pack(languages)) is None:
        return ""
    return _(
        "The program is not translated into {language}, so only an edition's own texts are in that language.",
        language=name_of(bare(wish), current_language()),
    )
