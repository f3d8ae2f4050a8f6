"""What the opening screen offers: unfinished games and editions, each with a preview."""

from rich.console import Group, RenderableType
from rich.text import Text
from textual.widgets.option_list import Option

from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.i18n import _
from whodunnit.i18n.formats import all_of
from whodunnit.packs.library import broken_edition, installed_packs
from whodunnit.packs.loader import all_packs
from whodunnit.packs.origins import stale_copies
from whodunnit.presenter.browser import InTheBrowser
from whodunnit.presenter.sitting import unfinished
from whodunnit.screens.fullscreen.parts import Menu
from whodunnit.screens.terminal.board_text import draw_board
from whodunnit.screens.terminal.canvas import Scale
from whodunnit.screens.terminal.scene import opening_scene, scene_of
from whodunnit.table.setup import usual_edition
from whodunnit.table.unfinished import Unfinished
from whodunnit.wording.names import Names, local
from whodunnit.wording.seats import describe_game
from whodunnit.wording.story import blurb

_TEXT_LINES = 4


def _about(place: InTheBrowser) -> tuple[str, str]:
    if place is InTheBrowser.PHONES:
        return _("Play on phones"), _(
            "A page opens in your browser, with a QR code. "
            "Put it on the TV, and everyone joins on their own phone. "
            "You need no app or internet, only the same Wi-Fi."
        )
    return _("Make your own mystery"), _(
        "The workshop opens in your browser. Type in your people and rooms, add photos, and paint your house."
    )


class Shelf:
    def __init__(self, with_games: bool) -> None:
        packs, games = all_packs(), unfinished() if with_games else []
        editions = [pack.edition for pack in packs if pack.edition]
        self.languages = [edition.languages for edition in editions]
        # None is a heading, and a text the id of a broken pack.
        self.items: list[Unfinished | Edition | InTheBrowser | str | None] = [None, *editions]
        self.usual = 1 + usual_edition(editions)
        self.items += [pack.files.id for pack in packs if not pack.edition]
        self.items += list(InTheBrowser) if with_games else []
        self.items += [None, *games] if games else []

    def fill(self, menu: Menu) -> None:
        options: list[Option | None] = []
        for index, item in enumerate(self.items):
            if item is None:
                heading = "\n " + _("Continue a game") if index else " " + _("New game")
                options.append(Option(Text(heading.upper(), "bold"), disabled=True))
            elif isinstance(item, InTheBrowser):
                options += [None] * (item is InTheBrowser.PHONES)
                options.append(Option(Text(f" {_about(item)[0]}", "bold")))
            elif isinstance(item, Unfinished):
                now = item.view.now
                label = _("{title}, turn {turn}", title=local(now.edition.title), turn=now.number)
                options.append(Option(Text(f" {label}")))
            else:
                options.append(
                    Option(Text(f" ! {item}" if isinstance(item, str) else f" {local(item.title)}"))
                )
        menu.set_options(options)
        menu.highlighted = self.usual

    def preview(self, index: int, width: int, height: int, gold: str, color: bool) -> RenderableType:
        item = self.items[index]
        if item is None or isinstance(item, str):
            return Text(broken_edition(item or ""))
        if isinstance(item, InTheBrowser):
            heading, about = _about(item)
            return Group(Text(heading, f"bold {gold}"), Text(about))
        if isinstance(item, Unfinished):
            edition, about, scene = (
                item.view.now.edition,
                describe_game(item),
                scene_of(item.view),
            )
        else:
            stale = stale_copies(copy) if (copy := installed_packs().get(item.id)) else []
            edition, about, scene = item, " ".join(stale) or blurb(item), opening_scene(item)
        names = Names(edition)
        seats = _("{least}–{most} players", least=MIN_SEATS, most=edition.max_seats)
        parts = [
            Text.assemble((local(edition.title), f"bold {gold}"), "  ", (seats, "dim")),
            Text(about),
            Text(),
        ]
        if board := edition.board:
            for scale in [Scale(3, 1), Scale(2, 1), *([Scale(2, 0), Scale(1, 0)] if color else [])]:
                columns, rows = scale.size(board.width, board.height)
                if columns <= width and rows <= height - _TEXT_LINES:
                    return Group(*parts, *draw_board(names, scene, scale, color))
        for category, cards in enumerate(edition.deck):
            parts.append(
                Text.assemble((f"{names.category(category)}: ", "bold"), all_of(map(names.name, cards)))
            )
        return Group(*parts)
