"""The story that opens a case, the suspects' biographies, and the closing scene."""

from collections import Counter

from whodunnit.edition.model import Edition
from whodunnit.i18n import _, current_language, current_wishes
from whodunnit.i18n.formats import capitalized, long_date
from whodunnit.i18n.languages import is_spoken
from whodunnit.i18n.tags import are_kin
from whodunnit.wording.blocks import Block, blocks_from, in_sections
from whodunnit.wording.names import Names, language_of, local


def story_text(edition: Edition, key: str) -> str:
    return local(edition.story.get(key))


def central_question(edition: Edition) -> str:
    def is_translated(key: str) -> bool:
        return key in edition.story and edition.story[key].served_in(*current_wishes()) is not None

    # A translation that has the crime but not the question still asks in its own language.
    if "question" in edition.story and (is_translated("question") or not is_translated("crime")):
        return story_text(edition, "question")
    if crime := story_text(edition, "crime"):
        return _("Who is behind {crime}?", crime=crime)
    if victim := story_text(edition, "victim"):
        return _("Who killed {victim}?", victim=victim)
    return _("Who did it?")


def blurb(edition: Edition) -> str:
    return " ".join(story_text(edition, "blurb").split()) or central_question(edition)


def opening_story(edition: Edition, is_dedicated: bool = True) -> list[Block]:
    return blocks_from(
        "story.txt.j2",
        title=local(edition.title),
        is_dedicated=is_dedicated,
        date=capitalized(long_date(edition.date)) if edition.date else "",
        story=lambda key: story_text(edition, key),
        question=central_question(edition),
    )


def biographies(edition: Edition) -> list[Block]:
    names = Names(edition)
    lives = [(names.name(pawn), local(edition.cards[pawn].description)) for pawn in edition.suspects]
    return blocks_from("biographies.txt.j2", lives=lives) if any(life for _name, life in lives) else []


def closing_scene(edition: Edition, solved: bool) -> str:
    if solved:
        return story_text(edition, "solved") or _("The culprit confesses at last, and the case is closed.")
    return story_text(edition, "unsolved") or _("The trail goes cold, and the culprit gets away with it.")


def prologue(edition: Edition, is_dedicated: bool = True) -> list[Block]:
    """The dedication, the date and the introduction."""
    introduction, *documents = in_sections(opening_story(edition, is_dedicated))
    return introduction[1:] if documents else introduction[1:-1]


def clipping(edition: Edition) -> list[Block]:
    """The story's last document, such as the front page, or else its introduction."""
    _introduction, *documents = in_sections(opening_story(edition))
    return documents[-1][:-1] if documents else prologue(edition, is_dedicated=False)


def envelope_label(edition: Edition) -> str:
    return story_text(edition, "envelope") or _("Confidential")


def other_language(edition: Edition) -> str:
    """The commonest one among the printed texts that are not in the chosen language, if any."""
    cards = edition.cards.values()
    texts = [
        edition.title,
        *edition.story.values(),
        *(own for card in cards for own in (card.name, card.description)),
    ]
    languages = (language_of(text) for text in texts if text)
    others = Counter(language for language in languages if not are_kin(language, current_language()))
    return others.most_common(1)[0][0] if others else ""


def lacking_language(edition: Edition) -> str:
    """Says so, if some of what is printed is not in the chosen language."""
    if not (other := other_language(edition)):
        return ""
    if is_spoken(other):
        return _(
            "The edition lacks texts in the language that you print in, so the pages mix two languages. "
            "For one language throughout, add: --lang {other}",
            other=other,
        )
    return _(
        "The edition has texts in “{other}”, which the program lacks, so the pages mix two languages. "
        "The program is translated with: whodunnit language new {other}",
        other=other,
    )
