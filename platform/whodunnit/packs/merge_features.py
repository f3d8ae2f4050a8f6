"""Lays a pack's stairs, special squares and twists over those that it inherits."""

from typing import Any

from whodunnit.edition import limits
from whodunnit.edition.effects import EFFECT_LABELS, SQUARE_EFFECTS, TWIST_EFFECTS, Effect
from whodunnit.i18n import _, translated
from whodunnit.i18n.formats import one_of
from whodunnit.i18n.matching import closest, same_case
from whodunnit.i18n.safe_text import excerpt
from whodunnit.packs.draft import SQUARES, STAIRS, TWISTS, Feature
from whodunnit.packs.picture_keys import merged_picture
from whodunnit.packs.spec import FEATURE_SPECS, read_table
from whodunnit.packs.tables import TableReader
from whodunnit.packs.toml_reader import Keys, Unreadable

_LIMITS = {STAIRS: limits.STAIRS, SQUARES: limits.SQUARES, TWISTS: limits.TWISTS}
_EFFECTS = {SQUARES: SQUARE_EFFECTS, TWISTS: TWIST_EFFECTS}


class FeatureMerger(TableReader):
    def remove(self, name: str) -> bool:
        """All that have the id; or, with `twists.ID`, only that one. Whether there was any."""
        found = [
            feature
            for group, features in self.draft.features.items()
            for feature in features.values()
            if name in (feature.id, f"{group}.{feature.id}")
        ]
        for feature in found:
            self.draft.forget_texts(self.draft.features[feature.group].pop(feature.id))
        return bool(found)

    def merge(self, heading: str, group: str) -> None:
        table, features = self._table(heading), self.draft.features[group]
        if len(table.keys() | features.keys()) > _LIMITS[group]:
            self._too_many(heading, _LIMITS[group])
            return
        if not isinstance(self.document.data[heading], dict):
            self.draft.spoilt.add(group)
        if loose := [key for key, value in table.items() if not isinstance(value, dict | Unreadable)]:
            message = _(
                "“{key}” is directly under [{heading}]. "
                "Give each entry a heading of its own, such as [{heading}.new], with its keys under it.",
                key=excerpt(loose[0]),
                heading=heading,
            )
            self._error("wrong-type", (heading, loose[0]), message)
            self.draft.spoilt.add(group)
        for own in table:
            if own not in loose:
                self._is_id(keys := (heading, own))
                self._feature(features.setdefault(own, Feature(own, group)), keys)

    def _feature(self, feature: Feature, keys: Keys) -> None:
        draft, spec = self.draft, FEATURE_SPECS[feature.group]
        values, feature.spoilt = read_table(spec, self._table(*keys), keys, self.document, self.report)
        if isinstance(self._table(keys[0])[keys[1]], Unreadable):
            feature.spoilt = set(spec.model_fields)
        old_name = draft.text_of(feature, "name")
        if old_name and values.get("name") and values["name"] != old_name.get(draft.language):
            draft.forget_texts(feature)
            feature.picture = None
        for key in ("name", "description"):
            if key in values:
                draft.write(f"{feature.group}.{feature.id}.{key}", values[key])
        feature.picture = merged_picture(feature.picture, values, keys, draft, self.files, self.report)
        feature.count = values.get("count", feature.count)
        self._whereabouts(feature, values, keys)
        if feature.group != STAIRS:
            if not draft.text_of(feature, "name") and "name" not in feature.spoilt:
                self._missing_name(keys)
            self._effect(feature, values.get("effect", ""), keys)

    def _whereabouts(self, feature: Feature, values: dict[str, Any], keys: Keys) -> None:
        """A new way of saying where drops the inherited one."""
        squares = [same_case(name) for name in values.get("at", values.get("between", ())) if name]
        if squares and values.get("mark"):
            message = _("A special square has either a “mark” or “at”, not both. Remove one of them.")
            self._error("wrong-value", (*keys, "at"), message)
            squares = []
            feature.spoilt.add("at")
        if values.keys() & {"at", "between", "mark"}:
            feature.mark, feature.squares = values.get("mark", ""), squares

    def _effect(self, feature: Feature, written: str, keys: Keys) -> None:
        allowed, word = _EFFECTS[feature.group], same_case(written)
        if word in allowed:
            feature.effect = Effect(word)
            return
        if "effect" in feature.spoilt or (feature.effect and not word):
            return
        choices = one_of(f'"{own}" ({translated(EFFECT_LABELS[own]).lower()})' for own in allowed)
        mend = _("Choose {effects}.", effects=f"effect = {choices}")
        if not word:
            cause = _("“{name}” has no effect.", name=self.draft.label(feature))
        elif word == Effect.DRAW:
            cause = _("Only a square can draw a twist.")
        elif word == Effect.CLOCK:
            cause = _("Only a twist can be a clock.")
        else:
            cause = _("There is no effect “{name}”.", name=excerpt(written))
            mend = _("Did you mean “{word}”?", word=meant) if (meant := closest(word, allowed)) else mend
        feature.effect = None
        self._error("wrong-value" if word else "missing-key", (*keys, "effect"), cause, mend)
