"""The choice of a language, and the edition's texts beside their translations."""

import re
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from starlette.responses import Response

from whodunnit.authoring.catalog_file import UnreadableError
from whodunnit.authoring.editing import translating
from whodunnit.authoring.editing.change import Change, check_seen, token_of
from whodunnit.authoring.editing.saved_catalog import readings_of
from whodunnit.authoring.editing.translating import Translation, languages_of
from whodunnit.authoring.translate import check_room_for
from whodunnit.errors import UserError
from whodunnit.i18n import _, current_language
from whodunnit.i18n.choice import name_of
from whodunnit.i18n.formats import capitalized
from whodunnit.i18n.languages import available_languages
from whodunnit.i18n.later import Later
from whodunnit.i18n.safe_text import excerpt
from whodunnit.i18n.tags import bare, for_the_web, language_tag, written_tag
from whodunnit.packs.problems import Problem
from whodunnit.packs.translations import MISSING, OUTDATED, catalogs_of, plainly_unreadable
from whodunnit.presenter.hosting.hosted_table import thought
from whodunnit.screens.web.bodies import whole_number
from whodunnit.screens.web.pages.deeds import Deed, go_to, not_understood
from whodunnit.screens.web.pages.shell import drawn
from whodunnit.screens.web.workshop.common_deeds import typed
from whodunnit.screens.web.workshop.form import TRANSLATE, Field, Form, Remark, keys_in
from whodunnit.screens.web.workshop.translation_rows import parts_of, samples_in, what_is_confirmed
from whodunnit.screens.web.workshop.work import Section, Work


class Tongue(NamedTuple):
    """One of the pack's languages, and how far it has come."""

    translation: Translation
    # Not those that the marks tell of.
    problems: list[Problem]

    @property
    def tag(self) -> str:
        return self.translation.language

    @property
    def errors(self) -> int:
        return sum(own.severity == "error" for own in self.problems) or int(bool(self.translation.fault))

    @property
    def progress(self) -> tuple[int, int]:
        """Done, and all. An optional text counts only while it needs work."""
        wrong = {key for own in self.problems if own.severity == "error" for key in own.spot.keys[1:]}
        items = self.translation.items.values()
        left = {item.key for item in items if item.is_left or item.key in wrong}
        counted = left | {item.key for item in items if not item.is_optional}
        return len(counted - left), len(counted)


def _name(tag: str) -> str:
    return name_of(tag, current_language())


def _tongue(form: Form, language: str) -> Tongue:
    translation = Translation(form.now, language)
    file = translation.file.name if translation.file else None
    form.claim(lambda problem, _keys: problem.spot.file == file)
    problems = [own for own in form.now.problems if own.spot.file == file]
    return Tongue(translation, [own for own in problems if own.code not in (MISSING, OUTDATED)])


def _chosen(work: Work) -> str | None:
    into = work.query.get("into", "")
    return into if into in catalogs_of(work.now.pack.files) else written_tag(into)


def _remarks(tongue: Tongue) -> dict[str, list[Remark]]:
    """By key; and under "" those of the whole file."""
    translation, remarks = tongue.translation, defaultdict[str, list[Remark]](list)
    if isinstance(fault := translation.fault, UnreadableError):
        return {"": [_of_letters() if fault.is_of_letters else _of_a_line(translation, fault.line)]}
    for problem in tongue.problems:
        for key in [own for own in problem.spot.keys[1:] if own in translation.items] or [""]:
            remarks[key].append(Remark(problem.severity == "error", problem.plainly or problem.message))
    return remarks if remarks or not fault else {"": [Remark(True, str(fault))]}


def _of_letters() -> Remark:
    text = _("This translation's file has an old encoding, so its letters can only be guessed at.")
    return Remark(True, text)


def _of_a_line(translation: Translation, number: int) -> Remark:
    line, deed = translation.line(number), f"mend-translation {translation.language}/{number}"
    return Remark(True, plainly_unreadable(number), Field(f"line-{number}-{token_of(line)}", deed, line))


def _readings(translation: Translation) -> dict[str, str]:
    """For each encoding that the file may have, some words that show it."""
    if not (isinstance(translation.fault, UnreadableError) and translation.fault.is_of_letters):
        return {}

    def telling(text: str) -> str:
        words = re.findall(r'[^\s"]+', " ".join(re.findall(r'(?m)^(?:msgstr )?"(.*)"', text)) or text)
        return excerpt(" ".join(dict.fromkeys(word for word in words if not word.isascii())))

    return {codec: telling(text) or "…" for codec, text in readings_of(translation.content).items()}


def _draw(work: Work, form: Form) -> str:
    now, chosen = work.now, _chosen(work)
    tongues = {tag: _tongue(form, tag) for tag in languages_of(now)}
    if chosen and chosen not in tongues:
        tongues[chosen] = _tongue(form, chosen)
    page = partial(drawn, work=work, tongues=tongues.values(), name=_name, capitalized=capitalized)
    if not chosen:
        from whodunnit.i18n.naming import common_names

        spoken = [tag for tag in available_languages() if tag not in (*tongues, now.draft.language)]
        return page("workshop/tongues", spoken=spoken, names=common_names())
    translation, remarks = tongues[chosen].translation, _remarks(tongues[chosen])
    sentences_in, samples = samples_in(now, chosen)
    return page(
        "workshop/translate",
        chosen=tongues[chosen],
        parts=parts_of(translation, samples, remarks),
        remarks=remarks.get("", ()),
        readings=_readings(translation),
        sentences_in=sentences_in,
        is_spoken=bare(sentences_in) == bare(chosen),
        file_token=token_of(translation.file and translation.file.stamp),
        for_the_web=for_the_web,
    )


def _language_and(deed: Deed) -> tuple[str, str]:
    """A deed names a language, and then what in it."""
    language, *rest = keys_in(deed.words)
    if language != language_tag(language) or rest[1:]:
        raise not_understood()
    return language, "".join(rest)


async def _into(work: Work, deed: Deed) -> Response:
    def chosen() -> str:
        from whodunnit.i18n.naming import language_named

        translation = Translation(work.now, tag := language_named(deed.fields.get("language", "")))
        if not (translation.items or translation.file):
            raise UserError(_("The edition is written in {language} already.", language=_name(tag)))
        if not translation.file:
            check_room_for(work.now.pack, tag)
        return tag

    return go_to(f"{work.home}/{TRANSLATE}?into={await thought(chosen)}")


async def _translate(work: Work, deed: Deed) -> Response | None:
    language, key = _language_and(deed)
    return await typed(
        work,
        deed,
        lambda change: Translation(change.before, language).item(key).translation,
        lambda change, value: translating.translate(change, language, key, value),
    )


async def _still_right(work: Work, deed: Deed) -> None:
    language, key = _language_and(deed)

    def confirm(change: Change) -> None:
        item = Translation(change.before, language).item(key)
        check_seen(deed.fields.get("was", ""), what_is_confirmed(item))
        translating.translate(change, language, key, item.translation)

    await work.change(_("Keep the translation of “{name}”", name=deed.label), confirm)


def _check_file_seen(change: Change, deed: Deed, language: str) -> None:
    file = catalogs_of(change.files).get(language)
    check_seen(deed.fields.get("was", ""), file and file.stamp)


async def _remove(work: Work, deed: Deed) -> None:
    language, _nothing = _language_and(deed)

    def remove(change: Change) -> None:
        _check_file_seen(change, deed, language)
        translating.remove(change, language)

    await work.change(_("Remove the translation into {language}", language=_name(language)), remove)


async def _mend(work: Work, deed: Deed) -> None:
    language, line = _language_and(deed)
    number = whole_number(line, "line")

    def mend(change: Change) -> None:
        check_seen(deed.fields.get("was", ""), Translation(change.before, language).line(number))
        translating.mend_line(change, language, number, deed.fields.get("value", ""))

    await work.change(_("Fix line {line}", line=number), mend)


async def _read_as(work: Work, deed: Deed) -> None:
    language, encoding = _language_and(deed)

    def read(change: Change) -> None:
        _check_file_seen(change, deed, language)
        translating.read_as(change, language, encoding)

    await work.change(_("Fix the translation's letters"), read)


SECTION = Section(
    TRANSLATE,
    Later("Translate"),
    _draw,
    {
        "into": _into,
        "translate": _translate,
        "still-right": _still_right,
        "remove-translation": _remove,
        "mend-translation": _mend,
        "read-as": _read_as,
    },
)
