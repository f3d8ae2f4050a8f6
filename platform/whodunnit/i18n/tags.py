"""Language tags: their one spelling, and which of some languages serve someone who asks for another."""

import re
from collections.abc import Iterable
from functools import lru_cache

_NAMES = {
    **dict.fromkeys(["nob", "norsk", "norwegian", "bokmål", "bokmal", "bokmaal"], "nb"),
    **dict.fromkeys(["english", "engelsk", "eng"], "en"),
}
_MODIFIERS = {"latin": "Latn", "cyrillic": "Cyrl"}
_NEAR = {"nb": ("no", "nn"), "nn": ("nb", "no"), "no": ("nb", "nn")}


def language_tag(text: str) -> str | None:
    """`pt-br` and `pt_BR.UTF-8` give `pt_BR`, and `Norsk` gives `nb`. What can't be a language gives None."""
    spelt = text.strip()[:100].casefold()
    head, *subtags = re.split("[-_]", re.split("[.@ ]", spelt)[0])
    language = _NAMES.get(head, head)
    if language == "nynorsk" or (language in _NEAR and re.search("nynorsk|^no_no_ny", spelt)):
        language = "nn"
    if not re.fullmatch("[a-z]{2,3}", language):
        return None
    # What follows a single letter is an extension, and no part of the language.
    subtags = subtags[: next((index for index, own in enumerate(subtags) if len(own) < 2), None)]
    scripts = (own.title() for own in subtags if re.fullmatch("[a-z]{4}", own))
    regions = (own.upper() for own in subtags if re.fullmatch("[a-z]{2}|[0-9]{3}", own))
    script = next(scripts, _MODIFIERS.get(spelt.partition("@")[2]))
    return "_".join(filter(None, (_shortest_code(language), script, next(regions, None))))


def _shortest_code(language: str) -> str:
    if len(language) == 2:
        return language
    from babel.core import get_global

    alias = str(get_global("language_aliases").get(language, ""))
    return alias if len(alias) == 2 else language


def written_tag(text: str) -> str | None:
    """For what a text is written in. There, "Norwegian" means Bokmål."""
    tag = language_tag(text)
    return "nb" if tag and bare(tag) == "no" else tag


def tags_of_files(stems: Iterable[str]) -> dict[str, str]:
    """By language. Where two names mean the same one, it goes to the name that is spelt as the tag."""
    tagged = [(tag, stem) for stem in stems if (tag := written_tag(stem))]
    chosen = dict(sorted(tagged, key=lambda own: own[0].lower() == own[1].lower()))
    spare = {
        tag: stem for _tag, stem in tagged if stem not in chosen.values() and (tag := language_tag(stem))
    }
    return spare | chosen


def bare(tag: str) -> str:
    return tag.partition("_")[0]


def are_kin(one: str, other: str) -> bool:
    """Whether words of the one fit into sentences of the other."""
    return bare(other) in (bare(one), *_NEAR.get(bare(one), ()))


def for_the_web(tag: str) -> str:
    return tag.replace("_", "-")


@lru_cache(maxsize=1024)
def chain(wishes: tuple[str, ...], available: tuple[str, ...]) -> tuple[str, ...]:
    """Those that serve, the best first: a tag, its language alone, another variety, a near language."""
    served: list[str] = []
    for wish in wishes:
        for language in (bare(wish), *_NEAR.get(bare(wish), ())):
            varieties = sorted(tag for tag in available if bare(tag) == language)
            served += sorted(varieties, key=lambda tag: _distance(wish, tag)) if varieties[1:] else varieties
    return tuple(dict.fromkeys(served))


def _distance(wish: str, tag: str) -> tuple[bool, ...]:
    """Another script can't be read at all, so `zh_TW` takes `zh_Hant` before `zh`."""
    (script, region), (own_script, own_region) = _script_and_region(wish), _script_and_region(tag)
    is_part_of_wish = set(tag.split("_")) <= set(wish.split("_"))
    return tag != wish, own_script != script, not is_part_of_wish, tag == bare(tag), own_region != region


def _script_and_region(tag: str) -> tuple[str, str]:
    """What the tag leaves out is what is likeliest."""
    from babel.core import get_global

    likely = get_global("likely_subtags")
    subtags = [*tag.split("_")[1:], *str(likely.get(tag) or likely.get(bare(tag), "")).split("_")[1:]]
    script = next((own for own in subtags if len(own) == 4), "")
    return script, next((own for own in subtags if len(own) < 4), "")
