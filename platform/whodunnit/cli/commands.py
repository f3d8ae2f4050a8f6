"""The commands and their flags. The app is built for each run, with its help in the chosen language."""

from collections.abc import Callable
from typing import Any

import typer

from whodunnit import __version__
from whodunnit.cli.usage import SpokenCommand, new_app
from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.screens.plain.output import say, speak_in_sentences


def _command(app: typer.Typer, name: str, summary: str) -> Callable[[Callable[..., None]], object]:
    return app.command(name, cls=SpokenCommand, help=summary)


def _option(flag: str, metavar: str, summary: str, default: object = None) -> Any:
    return typer.Option(default, flag, metavar=metavar, help=summary)


def _flag(flag: str, summary: str) -> Any:
    return typer.Option(False, flag, help=summary)


def _argument(metavar: str, summary: str, default: object = ...) -> Any:
    return typer.Argument(default, metavar=metavar, help=summary)


def _edition(default: object = ...) -> Any:
    return _argument(_("EDITION"), _("An edition's id, or the path of a pack."), default)


def _edition_option(default: object = None) -> Any:
    return _option("--edition", _("EDITION"), _("An edition's id, or the path of a pack."), default)


def _rules() -> Any:
    return _option("--rule", _("NAME=VALUE"), _("A house rule, such as dice=1. May be repeated."))


def _bots(default: object = None) -> Any:
    summary = _("A number of bots, or their levels: easy, normal, expert, or module:Class for your own.")
    return _option("--bots", _("N|LEVEL,…"), summary, default)


def _seed() -> Any:
    return _option("--seed", "N", _("The same number gives the same result."))


def _port() -> Any:
    return _option("--port", "N", _("The port. The default is 1926, and 0 picks a free one."))


def _json() -> Any:
    return _flag("--json", _("Print JSON, for other programs."))


def _plain() -> Any:
    return _flag("--plain", _("Play line by line, not on the full screen."))


def _screen_reader() -> Any:
    return _flag("--screen-reader", _("Play line by line, in sentences alone: no drawn board or grid."))


def _force() -> Any:
    return _flag("--force", _("Replace what is there, without asking."))


def build_app(ask_language: bool) -> typer.Typer:
    app = new_app(_("Murder mysteries at the table. Without a command, a menu starts a game."))

    @app.callback()
    def menu(
        ctx: typer.Context,
        plain: bool = _plain(),
        screen_reader: bool = _screen_reader(),
        version: bool = _flag("--version", _("Show the version.")),
    ) -> None:
        if version:
            say(f"Whodunnit {__version__}")
            raise typer.Exit
        if ctx.invoked_subcommand is None:
            from whodunnit.cli.games import start

            start(None, _asks_plain(ctx), ask_language)

    _add_playing(app)
    _add_reading(app)
    _add_tools(app)
    app.add_typer(_edition_app(), name="edition")
    app.add_typer(_language_app(), name="language")
    return app


def _asks_plain(ctx: typer.Context) -> bool:
    """Both flags work before the command too."""
    plain, spoken = (ctx.params[flag] or ctx.find_root().params[flag] for flag in ("plain", "screen_reader"))
    if spoken:
        speak_in_sentences(True)
    return bool(plain or spoken)


def _add_playing(app: typer.Typer) -> None:
    @_command(app, "play", _("Play a game. You are asked for what you leave out."))
    def play(
        ctx: typer.Context,
        edition: str | None = _edition_option(),
        players: str | None = _option("--players", _("NAME[=PAWN],…"), _("The people who play.")),
        bots: str | None = _bots(),
        watch: bool = _flag("--watch", _("Watch bots play alone.")),
        rule: list[str] | None = _rules(),
        seed: int | None = _seed(),
        save: str | None = _option("--save", _("FILE"), _("Where to save the game.")),
        plain: bool = _plain(),
        screen_reader: bool = _screen_reader(),
    ) -> None:
        from whodunnit.cli.flags import read_setup
        from whodunnit.cli.games import start

        start(read_setup(edition, players, bots, watch, rule, seed, save), _asks_plain(ctx) or watch)

    @_command(app, "host", _("Let everyone play on their own phone, with a big screen if you like."))
    def host(
        file: str | None = _argument(_("FILE"), _("A saved game to continue."), None),
        edition: str | None = _edition_option(),
        port: int | None = _port(),
        bind: str | None = _option("--bind", _("ADDRESS"), _("Listen on this IP address alone, not on all.")),
        url: str | None = _option("--url", "URL", _("The address that others use, behind a proxy.")),
        no_browser: bool = _flag("--no-browser", _("Don't open the host's page.")),
        as_json: bool = _json(),
    ) -> None:
        from whodunnit.cli import hosting
        from whodunnit.cli.flags import read_path

        hosting.host(read_path(file) if file else None, edition, port, bind, url, not no_browser, as_json)

    @_command(app, "workshop", _("Make your own edition in the browser, with your photos and your house."))
    def workshop(
        folder: str | None = _argument(_("DIR"), _("A pack to open, or a new folder to make one in."), None),
        port: int | None = _port(),
        bind: str | None = _option("--bind", _("ADDRESS"), _("Listen on this IP address, not on 127.0.0.1.")),
        no_browser: bool = _flag("--no-browser", _("Don't open the workshop's page.")),
        as_json: bool = _json(),
    ) -> None:
        from whodunnit.cli import hosting
        from whodunnit.cli.flags import read_path

        hosting.workshop(read_path(folder) if folder else None, port, bind, not no_browser, as_json)

    @_command(app, "resume", _("Continue a saved game."))
    def resume(
        ctx: typer.Context,
        file: str | None = _argument(
            _("FILE"), _("A saved game. Without it, you choose among the unfinished games."), None
        ),
        bots: str | None = _bots(),
        plain: bool = _plain(),
        screen_reader: bool = _screen_reader(),
    ) -> None:
        from whodunnit.cli import games

        games.resume(file, bots, _asks_plain(ctx))

    @_command(app, "replay", _("Go through a recorded game, and check each action."))
    def replay(
        ctx: typer.Context,
        file: str = _argument(_("FILE"), _("A record or a saved game.")),
        seat: str | None = _option("--seat", _("PAWN"), _("Tell it as this seat saw it.")),
        as_json: bool = _json(),
        plain: bool = _plain(),
        screen_reader: bool = _screen_reader(),
    ) -> None:
        from whodunnit.cli import replaying

        replaying.replay(file, seat, as_json, _asks_plain(ctx))


def _add_reading(app: typer.Typer) -> None:
    @_command(app, "editions", _("List the editions."))
    def editions(as_json: bool = _json()) -> None:
        from whodunnit.cli.listing import list_editions

        list_editions(as_json)

    @_command(app, "rules", _("Read an edition's rules, or compare two."))
    def rules(
        edition: str | None = _edition(None),
        against: str | None = _option("--against", _("EDITION"), _("Say how this other edition differs.")),
        rule: list[str] | None = _rules(),
    ) -> None:
        from whodunnit.cli.reading import show_rules

        show_rules(edition, against, rule)

    @_command(app, "print", _("Print an edition as a real board game."))
    def print_kit(
        edition: str = _edition(),
        out: str = _option(
            "--out", _("FILE"), _("The PDF to write. A name that ends in .svg gives the board alone."), ...
        ),
        parts: str | None = _option(
            "--parts",
            _("PART,…"),
            _("Some of: board, cards, pieces, notepads, rules.")
            + " "
            + _("The part poster is the board on one large page."),
        ),
        paper: str = _option("--paper", "a4|a3|letter", _("The paper's size. The default is A4."), "a4"),
        ink_saver: bool = _flag("--ink-saver", _("Leave out the fills.")),
        players: int | None = _option("--players", "N", _("How many notepads, and columns on each.")),
        rule: list[str] | None = _rules(),
        force: bool = _force(),
    ) -> None:
        from whodunnit.cli.printing import Wishes, print_edition

        print_edition(edition, out, Wishes(parts, paper, ink_saver, players, rule), force)


def _add_tools(app: typer.Typer) -> None:
    @_command(app, "assist", _("Keep notes and get advice beside a real table."))
    def assist(
        case: str | None = _argument(_("CASE"), _("The notebook to go on with, or to start."), None),
        edition: str | None = _edition_option(),
        rule: list[str] | None = _rules(),
    ) -> None:
        from whodunnit.cli.flags import read_path, read_rules
        from whodunnit.screens.plain import assisting

        assisting.assist(read_path(case) if case else None, edition, read_rules(rule))

    @_command(app, "solve", _("Work out the odds in a case file."))
    def solve(
        case: str = _argument(_("CASE"), _("A case file, or a notebook.")),
        why: str | None = _option("--why", _("CARD"), _("Explain where this card is.")),
        seed: int | None = _seed(),
        as_json: bool = _json(),
    ) -> None:
        from whodunnit.cli import solving

        solving.solve(case, why, seed or 0, as_json)

    @_command(app, "simulate", _("Let bots play many games, to see if an edition is fair."))
    def simulate(
        edition: str = _edition_option(...),
        bots: str = _bots("3"),
        games: int = _option("--games", "N", _("How many games. The default is 200."), 200),
        rule: list[str] | None = _rules(),
        compare: str | None = _option(
            "--compare", _("NAME=VALUE"), _("Play again with this rule, and compare.")
        ),
        seed: int | None = _seed(),
        cores: int | None = _option("--cores", "N", _("How many cores to use. The default is all of them.")),
        as_json: bool = _json(),
    ) -> None:
        from whodunnit.cli import simulating

        simulating.simulate(edition, bots, games, rule, compare, seed, cores, as_json)


def _group(summary: str) -> typer.Typer:
    app = new_app(summary)

    @app.callback()
    def overview(ctx: typer.Context) -> None:
        if ctx.invoked_subcommand is None:
            raise UsageError(ctx.get_help())

    return app


def _language_app() -> typer.Typer:
    app = _group(_("Translate the program itself into your language."))

    def code() -> Any:
        return _argument(_("LANGUAGE"), _("The language's code, such as de, nn or pt_BR."))

    @_command(app, "new", _("Start a catalog of the program's texts, or bring yours up to date."))
    def new(language: str = code()) -> None:
        from whodunnit.cli import languages

        languages.new(language)

    @_command(app, "check", _("Find wrong placeholders and plural rules in your catalog."))
    def check(language: str = code()) -> None:
        from whodunnit.cli import languages

        raise typer.Exit(0 if languages.check(language) else 1)

    return app


def _edition_app() -> typer.Typer:
    app = _group(_("Make, check, translate and share your own edition."))

    @_command(app, "new", _("Start a pack that plays at once. You are asked for what you leave out."))
    def new(
        folder: str = _argument(_("FOLDER"), _("A new folder for the pack.")),
        parent: str | None = _option("--from", _("EDITION"), _("Build on this edition.")),
        title: str | None = _option("--title", _("TEXT"), _("The edition's title.")),
        language: str | None = _option("--language", _("LANGUAGE"), _("The language that you write it in.")),
        victim: str | None = _option("--victim", _("TEXT"), _("Who has been murdered.")),
        suspects: str | None = _option("--suspects", _("NAME,…"), _("The suspects.")),
        weapons: str | None = _option("--weapons", _("NAME,…"), _("The weapons.")),
        rooms: str | None = _option("--rooms", _("NAME,…"), _("The rooms.")),
        no_board: bool = _flag("--no-board", _("Make a game without a board.")),
        floors: str | None = _option(
            "--floors", "N", _("Lay out a house of two or three floors, with stairs.")
        ),
        seed: int | None = _option("--seed", "N", _("Another number gives another board.")),
    ) -> None:
        from whodunnit.cli.new_edition import make_pack
        from whodunnit.screens.plain.interview import Wishes

        make_pack(
            folder,
            parent,
            Wishes(title, language, victim, (suspects, weapons, rooms), not no_board, seed or 0, floors),
        )

    @_command(app, "import", _("Make a pack from a home-made board: a CSV grid with text files beside it."))
    def import_(
        path: str = _argument(_("PATH"), _("The board's folder, a zip of it, or one of its files.")),
        folder: str = _argument(_("FOLDER"), _("A new folder for the pack.")),
        language: str | None = _option("--language", _("LANGUAGE"), _("The language that you write it in.")),
    ) -> None:
        from whodunnit.cli.new_edition import import_pack

        import_pack(path, folder, language)

    @_command(app, "check", _("Find every problem in a pack."))
    def check(edition: str = _edition(), as_json: bool = _json()) -> None:
        from whodunnit.cli import packs

        raise typer.Exit(0 if packs.check(edition, as_json) else 1)

    @_command(app, "show", _("Show a pack's board, cards, rules and distances."))
    def show(edition: str = _edition(), as_json: bool = _json()) -> None:
        from whodunnit.cli.reading import show_edition

        show_edition(edition, as_json)

    @_command(app, "schema", _("Print a JSON Schema, which gives editors completion."))
    def schema() -> None:
        from whodunnit.cli import packs

        packs.print_schema()

    @_command(app, "translate", _("Make or update a pack's file for translators."))
    def translate(
        edition: str = _edition(),
        language: str = _argument(_("LANGUAGE"), _("The language to translate to, such as en or nb.")),
    ) -> None:
        from whodunnit.cli import packs

        packs.translate(edition, language)

    @_command(app, "export", _("Pack an edition into one zip, to share."))
    def export(
        edition: str = _edition(),
        out: str | None = _option("--out", "ZIP", _("The zip to write.")),
        force: bool = _force(),
    ) -> None:
        from whodunnit.cli import packs

        packs.export(edition, out, force)

    @_command(app, "install", _("Add a pack to your editions."))
    def install(
        path: str = _argument(_("PATH"), _("A pack's folder or zip.")), force: bool = _force()
    ) -> None:
        from whodunnit.cli import packs

        packs.install(path, force)

    @_command(app, "update", _("Bring an installed copy up to date with its original."))
    def update(pack_id: str = _argument("ID", _("The id that “whodunnit editions” shows."))) -> None:
        from whodunnit.cli import packs

        packs.update(pack_id)

    @_command(app, "uninstall", _("Remove an installed pack."))
    def uninstall(pack_id: str = _argument("ID", _("The id that “whodunnit editions” shows."))) -> None:
        from whodunnit.cli import packs

        packs.uninstall(pack_id)

    return app
