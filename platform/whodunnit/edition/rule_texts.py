"""What each switch is about, in a line: for menus, new packs and editors."""

from whodunnit.i18n import _


def switch_summary(switch: str) -> str:
    return {
        "dice": _("Number of dice"),
        "pass_pawns": _("Walk past other pawns"),
        "door_blocking": _("A pawn on the doorstep shuts the door"),
        "short_moves": _("Stop before the roll is used up"),
        "must_suggest": _("Entering a room forces a suggestion"),
        "summoned_may_suggest": _("A summoned pawn may suggest at once"),
        "stay_and_suggest": _("Stay in a room and suggest again"),
        "accuse_from": _("Where you must stand to accuse"),
        "accuse_after_refuted": _("Accuse right after being refuted"),
        "refuters": _("Who shows a card"),
        "leftovers": _("Cards left over after an even deal"),
        "first": _("Who begins"),
        "last_standing_wins": _("The last player left wins"),
    }[switch]


def value_name(switch: str, value: object) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return {
        ("accuse_from", "named-room"): _("In the room named"),
        ("accuse_from", "anywhere"): _("Anywhere"),
        ("refuters", "first"): _("The first who can"),
        ("refuters", "all"): _("All who can"),
        ("leftovers", "deal"): _("Dealt out"),
        ("leftovers", "face-up"): _("Laid face up"),
        ("first", "first-pawn"): _("The first pawn"),
        ("first", "highest-roll"): _("The highest roll"),
        ("first", "random"): _("Drawn by lot"),
    }.get((switch, str(value)), str(value))
