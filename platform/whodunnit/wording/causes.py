"""What a special square or a twist means just now."""

from textwrap import shorten

from whodunnit.edition.effects import ROLLS_A_TURN, Effect
from whodunnit.edition.model import Twist
from whodunnit.engine.situation import Situation
from whodunnit.i18n import _, ngettext
from whodunnit.wording.effects import effect_label, effect_sentence, titled
from whodunnit.wording.names import Names, local
from whodunnit.wording.turns_of_fate import clocks_left

_LONGEST_STORY = 110


def _last_clock_warning(now: Situation) -> str:
    return ngettext(
        "Beware: the only twist left is the last clock.",
        "Beware: one of the {count} twists left is the last clock.",
        len(now.twists_to_draw),
    )


def about_the_square(position: str, now: Situation, names: Names) -> str:
    """For someone who thinks of going there. Nothing, unless it is special."""
    if (special := now.edition.special_at.get(position)) is None:
        return ""
    warning = _last_clock_warning(now) if now.risks_the_last_clock(position) else ""
    return f"{titled(names.special(position), effect_sentence(special.effect))} {warning}".strip()


def square_label(position: str, now: Situation, names: Names) -> str:
    effect = now.edition.special_at[position].effect
    risks_it = now.risks_the_last_clock(position)
    return titled(
        names.special(position), _("You may draw the last clock") if risks_it else effect_label(effect)
    )


def only_happens(now: Situation) -> bool:
    """Whether the cause asks nothing of the seat. An `again` that owes no roll has come too late."""
    return bool(now.cause and not now.owed and now.cause.effect in (Effect.WAIT, Effect.CLOCK, Effect.AGAIN))


def _bears_on_the_question(now: Situation) -> bool:
    return bool(now.owed) or only_happens(now)


def about_the_cause(now: Situation, names: Names) -> str:
    """What the seat has landed on or drawn, for as long as that bears on what it is asked."""
    if (cause := now.cause) is None or not _bears_on_the_question(now):
        return ""
    if cause.effect is Effect.DRAW:
        return about_the_square(now.pawns[now.turn], now, names)
    sentence = effect_sentence(cause.effect)
    if cause.effect is Effect.CLOCK:
        sentence = clocks_left(now.clocks_left)
    elif cause.effect is Effect.AGAIN and now.rolls >= ROLLS_A_TURN:
        sentence = _("Ten rolls in one turn are enough.")
    return titled(local(cause.name), sentence)


def with_its_story(remark: str, twist: str, names: Names) -> str:
    """For a screen that draws no twist's card, and whose log may be covered."""
    story = local(names.edition.twist[twist].description) if twist and names.edition else ""
    return "\n".join(filter(None, [remark, shorten(story, _LONGEST_STORY, placeholder=" …")]))


def twist_behind(now: Situation) -> str:
    return now.cause.id if isinstance(now.cause, Twist) and _bears_on_the_question(now) else ""
