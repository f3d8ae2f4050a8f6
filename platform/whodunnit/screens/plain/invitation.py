"""What `host` and `workshop` print: where the phones go, as a QR code too, and the host's own link."""

import io
import os
import sys

import segno

from whodunnit.i18n import _
from whodunnit.screens.plain.output import is_in_sentences, say

# The code is drawn light on dark, so it must get those colours in a light terminal too.
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def invite(address: str, hosts_link: str, reaches_phones: bool) -> None:
    if sys.stdout.encoding.lower().startswith("utf") and not is_in_sentences():
        segno.make_qr(address, error="l").terminal(drawn := io.StringIO(), border=2, compact=True)
        is_painted = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        for line in drawn.getvalue().splitlines():
            print(f"{_WHITE_ON_BLACK}{line}{_PLAIN}" if is_painted else line)
    # An address is printed whole, so that it can be clicked.
    print(_("Players go to {address}", address=address))
    if not reaches_phones:
        say(_("Only this machine can reach that address. For phones, join a Wi-Fi, and leave out --bind."))
    say(_("The host's page, for you alone:"))
    print(hosts_link)
    say(_("Keep this window open while you play. Ctrl-C stops, and loses nothing."))


def invite_to_the_workshop(hosts_link: str) -> None:
    say(_("The workshop is open in your browser, or at this link, which is for you alone:"))
    print(hosts_link)
    say(_("Keep this window open while you work. Ctrl-C stops, and loses nothing."))
