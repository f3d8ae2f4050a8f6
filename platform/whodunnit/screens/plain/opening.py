"""Sets up a game line by line, asking only for what is missing."""

from dataclasses import replace
from functools import partial

from whodunnit.bots.roster import LEVELS, NORMAL, level_name, level_summary
from whodunnit.edition.model import MIN_SEATS, Edition
from whodunnit.edition.rules import Rules
from whodunnit.errors import UserError
from whodunnit.i18n import _, ngettext, set_language
from whodunnit.i18n.choice import chosen_among, own_name_of
from whodunnit.i18n.formats import all_of, capitalized
from whodunnit.i18n.languages import languages_to_offer, wishes_after_choosing
from whodunnit.i18n.tags import chain, language_tag
from whodunnit.packs.library import installed_packs
from whodunnit.packs.loader import open_pack
from whodunnit.presenter.browser import InTheBrowser
from whodunnit.presenter.house_rules import proposal_for
from whodunnit.presenter.sitting import Sitting, unfinished
from whodunnit.screens.plain.editions import choose_edition
from whodunnit.screens.plain.house_rules import changed_rules
from whodunnit.screens.plain.output import say, show_blocks
from whodunnit.screens.plain.prompter import (
    Command,
    Option,
    Prompter,
    Quit,
    command_words,
    in_steps,
    until_answered,
)
from whodunnit.screens.plain.screen_reader import reader_command
from whodunnit.storage.settings import remember, stored
from whodunnit.table.company import last_company
from whodunnit.table.players import check_hidden_cards, read_people
from whodunnit.table.setup import Setup, house_rules, pawn_called, usual_bots
from whodunnit.table.unfinished import Unfinished
from whodunnit.wording.names import Names
from whodunnit.wording.rulebook import rulebook
from whodunnit.wording.seats import describe_game


class _ResumeInstead(Exception):
    """Ends the questions, since an unfinished game was chosen."""

    def __init__(self, game: Unfinished) -> None:
        self.game = game


class BrowserInstead(Exception):
    """Ends the questions."""

    def __init__(self, place: InTheBrowser) -> None:
        self.place = place


def _leave_for(place: InTheBrowser, _words: str) -> None:
    raise BrowserInstead(place)


def open_table(flags: Setup | None, ask_language: bool) -> Sitting | None:
    """None if the user leaves first."""
    questions = _Questions(flags, ask_language)
    try:
        until_answered(questions.ask)
    except _ResumeInstead as wish:
        return Sitting.resume(wish.game.path)
    except Quit:
        return None
    return Sitting.deal(questions.setup)


def choose_game(games: list[Unfinished]) -> Unfinished | None:
    options = [Option(describe_game(game), game) for game in games]
    try:
        return until_answered(lambda: Prompter().choose(_("Which game?"), options, 0))
    except Quit:
        return None


class _Questions:
    def __init__(self, flags: Setup | None, ask_language: bool) -> None:
        self.is_menu, self.ask_language = flags is None, ask_language
        self.flags = flags or Setup()
        self.setup = replace(self.flags)
        self.prompter = Prompter()
        self.prompter.commands["reader"] = reader_command()
        if self.is_menu:
            self.prompter.commands["phones"] = Command(
                _("Let everyone play on their own phone."), partial(_leave_for, InTheBrowser.PHONES)
            )
            self.prompter.commands["workshop"] = Command(
                _("Make your own edition in the browser, with your photos and your house."),
                partial(_leave_for, InTheBrowser.WORKSHOP),
            )

    def ask(self) -> None:
        steps = [
            self._language,
            self._unfinished,
            self._edition,
            self._people,
            self._pawns,
            self._bots,
            self._level,
        ]
        if self.is_menu and stored("screen_reader") is not True:
            say(_("If you use a screen reader, type “{reader}”.", reader=command_words()["reader"]))
        in_steps(steps)

    @property
    def edition(self) -> Edition:
        assert self.setup.edition
        return self.setup.edition

    def _language(self) -> bool:
        if not self.ask_language:
            return False
        packs = [pack.languages for pack in map(open_pack, installed_packs().values())]
        codes = languages_to_offer(packs)

        def by_code(line: str) -> str | None:
            tag = language_tag(line)
            return next(iter(chain((tag,), tuple(codes))), None) if tag else None

        options = [Option(own_name_of(code), code) for code in codes]
        code = self.prompter.choose("Language / Språk", options, codes.index(chosen_among(codes)), by_code)
        set_language(*wishes_after_choosing(code))
        remember("language", code)
        return True

    def _unfinished(self) -> bool:
        games = unfinished() if self.is_menu else []
        if self.is_menu:
            say(_("To let everyone play on their own phone, type “{word}”.", word=command_words()["phones"]))
            say(_("To make your own mystery, type “{word}”.", word=command_words()["workshop"]))
        options: list[Option[Unfinished | None]] = [Option(describe_game(game), game) for game in games]
        question = _("Continue an unfinished game, or start a new one?")
        if games and (game := self.prompter.choose(question, [*options, Option(_("New game"), None)], 0)):
            raise _ResumeInstead(game)
        return bool(games)

    def _edition(self) -> bool:
        edition = self.setup.edition = self.flags.edition or choose_edition(self.prompter)
        replace(self.flags, edition=edition).check()
        self.setup.rules = dict(self.flags.rules)
        self.prompter.commands["rules"] = Command(
            _("Read the rules."), lambda _words: show_blocks(rulebook(edition, self.rules, on_paper=False))
        )
        self.prompter.commands["house"] = Command(_("Change a house rule."), self._change_a_rule)
        return self.flags.edition is None

    @property
    def rules(self) -> Rules:
        return house_rules(self.edition, self.setup.rules)

    @property
    def fewest_seats(self) -> int:
        return max(MIN_SEATS, len(self.setup.people or ()) + len(self.flags.bots or ()))

    def _change_a_rule(self, _words: str) -> None:
        rules = self.setup.rules | changed_rules(self.edition, self.rules, self.fewest_seats)
        check_hidden_cards(self.edition, house_rules(self.edition, rules), self.fewest_seats)
        self.setup.rules = rules

    def _tell_of_house_rules(self) -> None:
        word = command_words()["house"]
        say(_("For house rules, such as a second chance for children, type “{word}”.", word=word))
        if proposal := proposal_for(self.edition, self.rules, self.fewest_seats):
            say(proposal.reason)

    def _people(self) -> bool:
        def people(line: str) -> list[tuple[str, str]]:
            named = read_people(line)
            if not named:
                raise UserError(_("Name at least one player."))
            replace(self.setup, people=named, bots=self.flags.bots).check()
            return named

        if self.flags.people is None:
            known = (wish.player.name for wish in last_company(self.edition))
            usual = ", ".join(name.replace(",", " ").replace("=", " ") for name in known if name)
            question = _("Who is playing? Put commas between the names.")
            self.setup.people = self.prompter.ask(question, people, usual or _("Detective"))
        return self.flags.people is None

    def _pawns(self) -> bool:
        if self.flags.people is not None:
            return False
        names, people = Names(self.edition), self.setup.people or []
        pawns = [pawn and pawn_called(pawn, self.edition) for _name, pawn in people]
        undecided = [index for index, pawn in enumerate(pawns) if not pawn]
        last_time = {wish.player.name: wish.pawn for wish in last_company(self.edition)}
        for index in undecided:
            free = [
                Option(names.name(p), p, names.spellings(p)) for p in self.edition.suspects if p not in pawns
            ]
            question = _("Which pawn is {player}?", player=people[index][0])
            usual = next((i for i, own in enumerate(free) if own.value == last_time.get(people[index][0])), 0)
            pawns[index] = self.prompter.choose(question, free, usual) if len(free) > 1 else free[0].value
        self.setup.people = [(name, pawn) for (name, _typed), pawn in zip(people, pawns, strict=True)]
        return False  # Going back asks for the names again, and so for their pawns.

    def _bots(self) -> bool:
        if self.flags.bots is not None:
            return False
        people = len(self.setup.people or ())
        counts = range(max(0, MIN_SEATS - people), self.edition.max_seats - people + 1)
        # Each count stands at its own number, so that "2" means two bots.
        ordered = sorted(counts, key=lambda count: (count == 0, count))
        options = [
            Option(ngettext("{count} bot", "{count} bots", n) if n else _("No bots"), n) for n in ordered
        ]
        if len(counts) == 1:
            self.setup.bots = [NORMAL] * counts[0]
            return False
        usual = ordered.index(len(usual_bots(self.edition, people)))
        self._tell_of_house_rules()
        while True:
            count = self.prompter.choose(
                _("How many bots?"), options, usual, lambda line: 0 if line == "0" and 0 in counts else None
            )
            try:
                check_hidden_cards(self.edition, self.rules, people + count)
            except UserError as error:
                say(str(error))
            else:
                self.setup.bots = [NORMAL] * count
                return True

    def _level(self) -> bool:
        if self.flags.bots is not None or not self.setup.bots:
            return False
        count = len(self.setup.bots)
        options = [
            Option(capitalized(level_name(level)), [level] * count, [level], level_summary(level))
            for level in LEVELS
        ]
        usual = usual_bots(self.edition, len(self.setup.people or ()))
        if len(usual) == count and len(set(usual)) > 1:
            options.append(Option(_("As last time"), usual, remark=all_of(map(level_name, usual))))
        levels = [option.value for option in options]
        default = levels.index(usual if usual in levels else [usual[0] if usual else NORMAL] * count)
        self.setup.bots = self.prompter.choose(_("How good should the bots be?"), options, default)
        say("")
        return True
