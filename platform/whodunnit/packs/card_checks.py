"""Checks of the merged cards that need no board."""

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations

from whodunnit.edition.colors import TOO_ALIKE, difference, unused_color
from whodunnit.edition.model import MIN_SEATS, SUSPECTS
from whodunnit.i18n import _
from whodunnit.i18n.matching import fold
from whodunnit.packs.draft import CardDraft, Draft
from whodunnit.packs.problems import Report, Spot


def check_cards(draft: Draft, report: Report) -> None:
    _check_counts(draft, report)
    _drop_taken_aliases(draft)
    _check_names(draft, report)
    _settle_colors(draft, report)
    _check_initials(draft, report)


def _check_counts(draft: Draft, report: Report) -> None:
    counts = {category: len(draft.group(category)) for category in draft.categories}
    short = [
        category for category, count in counts.items() if count < (MIN_SEATS if category == SUSPECTS else 1)
    ]
    # What stands under such a name, but is no heading, has been reported.
    for category in (own for own in short if isinstance(draft.document.data.get(own, {}), dict)):
        message = _(
            "There are too few cards under [{heading}]. Add one: a heading such as [{heading}.new], with "
            'name = "…" under it.',
            heading=category,
        )
        keys = (category,) if category in draft.document.data else ("categories", category)
        plainly = _("There are too few of these. Add one below.")
        report.error("too-few-cards", draft.document.spot(*keys), message, plainly=plainly)
    dealt = sum(counts.values()) - len(counts)
    if not short and dealt < counts[SUSPECTS]:
        message = _(
            "There are {seats} seats, but too few cards to deal each of them one. Add a weapon or a room.",
            seats=counts[SUSPECTS],
        )
        report.error("too-few-cards", draft.document.spot(SUSPECTS), message)


def _drop_taken_aliases(draft: Draft) -> None:
    """An inherited alias gives way to the pack's own cards, so a parent may gain one and break no heir."""

    def own_keys(card: CardDraft) -> Collection[str]:
        group = draft.document.data.get(card.group)
        return own if isinstance(group, dict) and isinstance(own := group.get(card.id), dict) else ()

    if "extends" not in draft.document.data:
        return
    heirs = [
        card
        for card in draft.cards.values()
        if "aliases" not in own_keys(card) and draft.text_of(card, "aliases")
    ]
    takers: dict[str, set[str]] = {}
    for card in draft.cards.values():
        for name in (card.id, *draft.names_of(card)):
            takers.setdefault(fold(name), set()).add(card.id)
    for card in heirs:
        text = draft.texts[key := f"{card.group}.{card.id}.aliases"]
        free = {
            language: ",".join(word for word in words.split(",") if takers[fold(word)] == {card.id})
            for language, words in text.versions.items()
        }
        draft.texts[key] = text.model_copy(update={"versions": free})


def _check_names(draft: Draft, report: Report) -> None:
    languages = {
        language for key, text in draft.texts.items() if key.endswith(".name") for language in text.versions
    }
    reported = set()
    for language in sorted(languages, key=lambda code: (code != draft.language, code)):
        owners: dict[str, tuple[CardDraft, str]] = {}
        for card in draft.cards.values():
            name, aliases = draft.text_of(card, "name"), draft.text_of(card, "aliases")
            words = aliases.versions.get(language, "").split(",") if aliases else []
            called = [("name", name.get(language) if name else ""), *(("aliases", own) for own in words)]
            for key, word in ((f"{card.group}.{card.id}.{kind}", own) for kind, own in called if own.strip()):
                other, other_key = owners.setdefault(fold(word), (card, key))
                if other is not card and (other.id, card.id) not in reported:
                    reported.add((other.id, card.id))
                    own = card if (card.group, card.id) in draft.document.lines else other
                    message = _(
                        "The cards “{one}” and “{other}” can't be told apart when someone types “{word}”. "
                        "Give one of them another name.",
                        one=other.id,
                        other=card.id,
                        word=word.strip(),
                    )
                    if spot := _spot_in_a_catalog(draft, language, key, other_key):
                        report.error("same-name", spot, message, plainly=_alike(draft, other, card, word))
                        continue
                    plainly = _(
                        "Two cards are called “{name}”. Give each a name of its own.", name=word.strip()
                    )
                    report.error(
                        "same-name", draft.document.spot(own.group, own.id, "name"), message, plainly=plainly
                    )


def _spot_in_a_catalog(draft: Draft, language: str, *keys: str) -> Spot | None:
    """Of those texts that the pack itself has translated."""
    own = [key for key in keys if (language, key) in draft.translation_spots]
    return replace(draft.translation_spots[language, own[0]], keys=(language, *own)) if own else None


def _alike(draft: Draft, one: CardDraft, other: CardDraft, word: str) -> str:
    return _(
        "“{one}” and “{other}” are both called “{word}” in this language. Give one of them another name.",
        one=draft.label(one),
        other=draft.label(other),
        word=word.strip(),
    )


def _check_initials(draft: Draft, report: Report) -> None:
    owners: dict[str, CardDraft] = {}
    for suspect in draft.suspects:
        initials = suspect.values.get("initials")
        if initials and (other := owners.setdefault(initials.casefold(), suspect)) is not suspect:
            own = suspect if (SUSPECTS, suspect.id, "initials") in draft.document.lines else other
            message = _(
                "“{one}” and “{other}” have the same initials. Change one of them.",
                one=draft.label(other),
                other=draft.label(suspect),
            )
            report.error("same-name", draft.document.spot(SUSPECTS, own.id, "initials"), message)


def _settle_colors(draft: Draft, report: Report) -> None:
    chosen = [suspect for suspect in draft.suspects if "color" in suspect.values]
    for one, other in combinations(chosen, 2):
        own = [card for card in (one, other) if (SUSPECTS, card.id, "color") in draft.document.lines]
        if own and difference(one.values["color"], other.values["color"]) < TOO_ALIKE:
            message = _(
                "The colours of “{one}” and “{other}” are hard to tell apart. Change one of them.",
                one=draft.label(one),
                other=draft.label(other),
            )
            report.warning("similar-colors", draft.document.spot(SUSPECTS, own[-1].id, "color"), message)
    taken = [suspect.values["color"] for suspect in chosen]
    for suspect in draft.suspects:
        if "color" not in suspect.values:
            suspect.values["color"] = unused_color(taken)
            taken.append(suspect.values["color"])
