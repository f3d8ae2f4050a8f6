"""The cards: each as it will look, with its fields and the sentences that it is said in."""

from typing import NamedTuple

from markupsafe import Markup

from whodunnit.authoring.editing import entries
from whodunnit.authoring.editing.change import Change, check_seen
from whodunnit.authoring.editing.snapshot import Snapshot
from whodunnit.edition.model import ROOMS, SUSPECTS, WEAPONS
from whodunnit.i18n import _, speaking
from whodunnit.i18n.formats import some_of
from whodunnit.i18n.later import Later
from whodunnit.i18n.matching import fold
from whodunnit.packs.draft import SPACES, CardDraft
from whodunnit.screens.web.pages.art import Art
from whodunnit.screens.web.pages.deeds import Deed
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop import entry_deeds
from whodunnit.screens.web.workshop.form import CARDS, Form, keys_in, words_for
from whodunnit.screens.web.workshop.picture_deeds import chooser
from whodunnit.screens.web.workshop.pictures import art_of
from whodunnit.screens.web.workshop.work import Section, Work
from whodunnit.wording.samples import sentences_with

# The letters that a word keeps when it is inflected.
_STEM = 3


class Sample(NamedTuple):
    """In the edition's own language. Each sentence is in three parts, and the middle one is the card's."""

    face: Markup
    suggestion: tuple[str, str, str]
    question: tuple[str, str, str]


def _sample(art: Art, card: str) -> Sample:
    face = art.card(card) if card in art.edition.category_of else Markup()
    return Sample(face, *sentences_with(art.names, card))


def _examples() -> dict[str, tuple[str, str]]:
    """Of a phrase and of a noun."""
    room = _("in the attic"), _("the attic")
    return {
        SUSPECTS: (_("the butler"), ""),
        WEAPONS: (_("with the frying pan"), _("the frying pan")),
        ROOMS: room,
        SPACES: room,
    }


def _hint(now: Snapshot, card: CardDraft, key: str) -> str:
    """No mistake, but what is often one."""
    name, said = (fold(now.value((card.group, card.id, own))) for own in ("name", key))
    if not (said and now.draft.is_own(card.group, card.id, key)):
        return ""
    is_renamed = name and card.id[:_STEM] in said  # The id has the name that it was given first.
    if is_renamed and not any(word[:_STEM] in said for word in name.split()):
        return _("Is this still right, now that the card is called “{name}”?", name=now.draft.label(card))
    if (
        key == "phrase"
        and card.group in (WEAPONS, ROOMS)
        and said.startswith(name[:_STEM])
        and " " not in said
    ):
        return _("Does the sentence need a word in front, such as “with” or “in”?")
    return ""


def _draw(work: Work, form: Form) -> str:
    now, draft = work.now, work.now.draft
    with speaking(draft.language):
        art, examples = art_of(work), _examples()
        samples = {card: _sample(art, card) for card in art.edition.cards}
        printed = dict(
            zip(draft.categories, map(art.names.category, range(len(draft.categories))), strict=True)
        )
    headings = {SUSPECTS: _("Suspects"), WEAPONS: _("Weapons"), ROOMS: _("Rooms")}
    groups = {
        own: now.value(("categories", own, "name")) or headings.get(own, "…") for own in draft.categories
    } | ({SPACES: _("Places without a card")} if draft.group(SPACES) or draft.grid else {})
    return drawn(
        "workshop/cards",
        work=work,
        form=form,
        draft=draft,
        groups=groups,
        printed=printed,
        samples=samples,
        examples=examples,
        hint=lambda card, key: _hint(now, card, key),
        tags=art.names.tags,
        left_out=entries.left_out(now),
        can_be_removed=lambda category: entries.can_be_removed(now, category),
        chooser=lambda *table: chooser(work, form, *table),
        token=lambda *table: entry_deeds.token_for_removing(work, *table),
        words_for=words_for,
    )


async def _add(work: Work, deed: Deed) -> None:
    names, group = entry_deeds.names_typed(deed), keys_in(deed.words)[0]
    await work.change(
        _("Add {names}", names=some_of(names)), lambda change: entries.add_or_bring_back(change, group, names)
    )


async def _move(work: Work, deed: Deed) -> None:
    words, _space, way = deed.words.partition(" ")
    (group, card), steps = entry_deeds.entry_in(words), -1 if way == "earlier" else 1
    label = _("Move “{name}”", name=deed.label)
    await work.change(label, lambda change: entries.move(change, group, card, steps), run=("move", card))


async def _bring_back(work: Work, deed: Deed) -> None:
    card = keys_in(deed.words)[0]
    await work.change(_("Add {names}", names=deed.label), lambda change: entries.bring_back(change, card))


async def _add_category(work: Work, deed: Deed) -> None:
    name = entry_deeds.names_typed(deed)[0]
    await work.change(_("Add {names}", names=name), lambda change: entries.add_category(change, name))


async def _remove_category(work: Work, deed: Deed) -> None:
    category = keys_in(deed.words)[0]

    def remove(change: Change) -> None:
        check_seen(deed.fields.get("was", ""), entries.fingerprint(change.before, category))
        entries.remove_category(change, category)

    await work.change(_("Remove “{name}”", name=deed.label), remove)


SECTION = Section(
    CARDS,
    Later("Cards"),
    _draw,
    {
        "add": _add,
        "move": _move,
        "remove": entry_deeds.remove,
        "bring-back": _bring_back,
        "add-category": _add_category,
        "remove-category": _remove_category,
    },
)
