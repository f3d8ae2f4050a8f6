"""Jinja, with gettext. Only our own files are templates: a pack's texts go in as values."""

from functools import cache
from typing import TYPE_CHECKING

from whodunnit.i18n.translator import _, ngettext, pgettext
from whodunnit.resources import TEMPLATES

if TYPE_CHECKING:
    from jinja2 import Environment
    from jinja2.environment import TemplateModule


@cache
def _environment() -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined, select_autoescape

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=select_autoescape(["svg.j2", "html.j2"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(_=_, ngettext=ngettext, pgettext=pgettext)
    return environment


def render_template(name: str, /, **values: object) -> str:
    return _environment().get_template(name).render(values)


@cache
def macros_of(name: str) -> "TemplateModule":
    return _environment().get_template(name).module
