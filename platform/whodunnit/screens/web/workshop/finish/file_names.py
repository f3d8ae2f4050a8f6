"""What the downloads are called."""

import re

from whodunnit.authoring.sharing import installed_id
from whodunnit.packs.loader import Pack
from whodunnit.screens.web.press import Wanted
from whodunnit.storage.names import folder_for

_LONGEST = 60


def pdf_name(wanted: Wanted) -> str:
    """The title, in the language printed, with only what every system allows in a name."""
    words = re.findall(r"\w[\w'’-]*", wanted.order.edition.title.get(wanted.language))
    return f"{folder_for(' '.join(words)[:_LONGEST].strip() or 'Whodunnit')}.pdf"


def zip_name(pack: Pack) -> str:
    return f"{folder_for(installed_id(pack))}.zip"
