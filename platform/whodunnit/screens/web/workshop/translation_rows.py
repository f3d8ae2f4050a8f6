"""A translation's texts as a person thinks of them: under headings, card by card, and with plain labels."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from whodunnit.authoring.editing.change import token_of
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.authoring.editing.translating import Item, Translation
from whodunnit.edition.model import ROOMS, SUSPECTS, WEAPONS
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language, speaking
from whodunnit.i18n.languages import is_spoken
from whodunnit.packs.draft import CARD_TEXTS, SPACES, SQUARES, STAIRS, TWISTS, CardDraft, Feature
from whodunnit.packs.translations import is_long
from whodunnit.screens.web.workshop.form import Field, Remark, words_for
from whodunnit.wording.names import Names
from whodunnit.wording.samples import Sentence, sentences_with


class Row(NamedTuple):
    item: Item
    field: Field
    label: str
    about: str
    sample: Sentence | None
    # Seldom needed, and so folded away.
    is_extra: bool

    @property
    def is_long(self) -> bool:
        return is_long(self.item.key)

    @property
    def is_wrong(self) -> bool:
        return any(own.is_error for own in self.field.problems)

    @property
    def is_left(self) -> bool:
        return self.item.is_left or self.is_wrong

    @property
    def seen(self) -> str:
        return token_of(what_is_confirmed(self.item))


class Leaf(NamedTuple):
    id: str
    # Of a card or the like.
    name: str
    rows: list[Row]


class Part(NamedTuple):
    id: str
    heading: str
    leaves: list[Leaf]


def what_is_confirmed(item: Item) -> object:
    return item.source, item.translation


def _story_labels() -> dict[str, tuple[str, str]]:
    return {
        "title": (_("Title"), ""),
        "story.victim": (_("Who has been murdered?"), _("Fits into: Who killed …?")),
        "story.crime": (_("What has happened"), _("Fits into: Who is behind …?")),
        "story.question": (_("The question"), ""),
        "story.intro": (_("The opening"), ""),
        "story.solved": (_("When the case is solved"), ""),
        "story.unsolved": (_("When nobody solves it"), ""),
        "story.dedication": (_("Dedication"), ""),
        "story.blurb": (_("In one line"), ""),
        "story.report_title": (_("The report's heading"), ""),
        "story.report": (_("The police report"), ""),
        "story.newspaper": (_("The newspaper's name"), ""),
        "story.headline": (_("Headline"), ""),
        "story.front_page": (_("The front page"), ""),
        "story.envelope": (_("The stamp on the envelope"), ""),
        "story.house_rules": (_("Rules of your own"), ""),
    }


def _card_labels(group: str, is_card: bool) -> dict[str, tuple[str, str]]:
    described = _("Who is this?") if group == SUSPECTS else _("A few words about it")
    return {
        "name": (_("Name"), ""),
        "phrase": (_("In a sentence"), ""),
        "noun": (_("In other sentences"), ""),
        "aliases": (_("Other names"), _("Players in the terminal may type these. Put commas between them.")),
        "description": (described if is_card else _("What happens"), ""),
    }


def samples_in(now: Snapshot, language: str) -> tuple[str, dict[str, Sentence]]:
    """The language that the program answers in, if it has one that is near; and a sentence for each key."""
    samples: dict[str, Sentence] = {}
    if is_spoken(language):
        with suppress(UserError), speaking(language):  # The user's own catalog may be broken.
            names = Names(now.sketch)
            for card in (now.draft.cards[own] for own in now.sketch.cards):
                keys = (f"{card.group}.{card.id}.{kind}" for kind in ("phrase", "noun"))
                samples.update(zip(keys, sentences_with(names, card.id), strict=True))
            return current_language(), samples
    return "", samples


def parts_of(
    translation: Translation, samples: Mapping[str, Sentence], remarks: Mapping[str, Sequence[Remark]]
) -> list[Part]:
    draft, items = translation.draft, translation.items

    def leaf(own: str, name: str, labels: Mapping[str, tuple[str, str]]) -> Leaf:
        return Leaf(words_for((own,)), name, [row(key, *labels[key]) for key in labels if key in items])

    def row(key: str, label: str, about: str) -> Row:
        deed = f"translate {words_for((translation.language, key))}"
        field = Field(f"t/{words_for((key,))}", deed, items[key].translation, remarks.get(key, ()))
        is_extra = key.endswith((".noun", ".aliases")) or (items[key].is_optional and key not in samples)
        return Row(items[key], field, label, about, samples.get(key), is_extra)

    def leaf_of(entry: CardDraft | Feature) -> Leaf:
        own, labels = f"{entry.group}.{entry.id}", _card_labels(entry.group, isinstance(entry, CardDraft))
        return leaf(own, draft.label(entry), {f"{own}.{kind}": labels[kind] for kind in CARD_TEXTS})

    parts = [Part("story", _("Title and story"), [leaf("story", "", _story_labels())])]
    headings = {SUSPECTS: _("Suspects"), WEAPONS: _("Weapons"), ROOMS: _("Rooms")}
    for group in draft.categories:
        name = draft.texts.get(key := f"categories.{group}.name")
        heading = name.get(draft.language) if name else headings.get(group, "…")
        called = leaf(key, "", {key: (_("Each is called"), "")})
        parts.append(Part(words_for(("cards", group)), heading, [called, *map(leaf_of, draft.group(group))]))
    parts.append(Part(SPACES, _("Places without a card"), list(map(leaf_of, draft.group(SPACES)))))
    for group, heading in ((TWISTS, _("Twists")), (SQUARES, _("Special squares")), (STAIRS, _("The stairs"))):
        parts.append(Part(group, heading, list(map(leaf_of, draft.features[group].values()))))
    parts = [part._replace(leaves=[own for own in part.leaves if own.rows]) for part in parts]
    return [part for part in parts if part.leaves]
