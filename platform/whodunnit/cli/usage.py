"""Typer's help pages and usage errors, in the chosen language."""

from typing import Any

import typer
from typer._click import Context, HelpFormatter, exceptions
from typer._click.core import Command, Parameter
from typer.core import TyperCommand, TyperGroup

from whodunnit.errors import UsageError
from whodunnit.i18n import _
from whodunnit.i18n.matching import did_you_mean
from whodunnit.i18n.safe_text import excerpt

PROGRAM = "whodunnit"


def _is_argument(parameter: Parameter) -> bool:
    return parameter.param_type_name == "argument"


def _label(parameter: Parameter) -> str:
    if _is_argument(parameter):
        return str(parameter.metavar) if parameter.required else f"[{parameter.metavar}]"
    return " ".join(filter(None, [", ".join(parameter.opts), parameter.metavar]))


def _write_help(command: Command, ctx: Context, formatter: HelpFormatter) -> None:
    arguments = [parameter for parameter in command.params if _is_argument(parameter)]
    options = [parameter for parameter in command.params if not _is_argument(parameter)]
    commands = getattr(command, "commands", {})
    pieces = [_("[OPTIONS]"), *map(_label, arguments), *([_("COMMAND")] if commands else [])]
    formatter.write_usage(ctx.command_path, " ".join(pieces), prefix=_("Usage:") + " ")
    formatter.write_paragraph()
    formatter.write_text(command.help or "")
    everywhere = [
        ("--lang " + _("LANGUAGE"), _("The language: nb for Norwegian, en for English.")),
        ("-h, --help", _("Show this help.")),
    ]
    sections = {
        _("Commands"): [(name, (each.help or "").split("\n")[0]) for name, each in commands.items()],
        _("Arguments"): [(_label(each), getattr(each, "help", "")) for each in arguments],
        _("Options"): [(_label(each), getattr(each, "help", "")) for each in options] + everywhere,
    }
    for heading, rows in sections.items():
        if rows:
            with formatter.section(heading):
                formatter.write_dl(rows)


class SpokenCommand(TyperCommand):
    allow_extra_args = True  # So that they are refused here, in the user's language.

    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        _write_help(self, ctx, formatter)

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        if extra := super().parse_args(ctx, args):
            ctx.fail(
                _(
                    "“{word}” is one word too many. Put quotes around a value with spaces.",
                    word=excerpt(extra[0]),
                )
            )
        return extra


class SpokenGroup(TyperGroup):
    def format_help(self, ctx: Context, formatter: HelpFormatter) -> None:
        _write_help(self, ctx, formatter)

    def resolve_command(self, ctx: Context, args: list[str]) -> tuple[str | None, Command | None, list[str]]:
        if args[0] not in self.commands:
            cause = _("There is no command “{name}”.", name=excerpt(args[0]))
            ctx.fail(f"{cause} {did_you_mean(args[0], self.commands)}")
        return super().resolve_command(ctx, args)


def new_app(summary: str) -> typer.Typer:
    settings: dict[str, Any] = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
    return typer.Typer(
        cls=SpokenGroup,
        help=summary,
        add_completion=False,
        rich_markup_mode=None,
        invoke_without_command=True,
        context_settings=settings,
    )


def invoke(app: typer.Typer, arguments: list[str]) -> int:
    try:
        with (command := typer.main.get_command(app)).make_context(PROGRAM, arguments) as ctx:
            command.invoke(ctx)
    except typer.Exit as done:
        return done.exit_code
    except exceptions.UsageError as error:
        path = error.ctx.command_path if error.ctx else PROGRAM
        raise UsageError(f"{_translated(error)}\n" + _("See “{command} --help”.", command=path)) from error
    return 0


def _translated(error: exceptions.UsageError) -> str:
    if isinstance(error, exceptions.NoSuchOption):
        known = [
            name
            for each in (error.cmd.params if error.cmd else ())
            if not _is_argument(each)
            for name in each.opts
        ]
        cause = _("There is no option “{name}”.", name=excerpt(error.option_name))
        return f"{cause} {did_you_mean(error.option_name, [*known, '--lang', '--help'])}"
    if isinstance(error, exceptions.BadOptionUsage):
        if "requires" in error.message:
            return _("{option} needs a value after it.", option=error.option_name)
        return _("{option} takes no value.", option=error.option_name)
    if isinstance(error, exceptions.MissingParameter) and error.param:
        return _("{name} is missing.", name=_label(error.param))
    if isinstance(error, exceptions.BadParameter) and error.param:
        return _("{option} must be a whole number.", option=error.param.opts[0])
    return error.message
