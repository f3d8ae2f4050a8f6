"""What phones get of a pack's pictures, also when the pack has changed or gone."""

import re
import shutil

from helpers import edit
from hosts import Host, do, seated
from photos import SECRET, heir, image_of, noise, saved
from whodunnit.drawing.screen_pictures import on_the_board


def pictures_on(html):
    return {own.rpartition("/")[2]: own for own in re.findall(r'"(/pictures/[^"]+)"', html)}


def test_a_phone_gets_small_clean_pictures_and_plain_cards_where_there_are_none(tmp_path):
    photo = saved(noise((1600, 1200)))
    lines = [f'{card}.picture = "a.jpg"' for card in ("suspects.plum", "weapons.rope", "rooms.hall")]
    broken = 'suspects.green.picture = "b.jpg"'
    pack = heir(*lines, broken, 'story.cover = "a.jpg"', a_jpg=photo, b_jpg=photo[:5000])
    with Host(tmp_path / "home", "--edition", pack) as host:
        table = host.table("mine", ("Ola",))
        phone = seated(table, "Kari")
        table.start()
        page, story = phone.get(table.page).text, do(phone, table.page, "story").json()["sheet"]
        shown = pictures_on(page + story)
        assert "“b.jpg” is damaged" in host.said and "green" not in shown
        assert b'id="furniture"' in phone.get(shown[on_the_board("study")]).content
        assert (
            len(phone.get(shown[on_the_board("hall")]).content + phone.get(shown["hall"]).content) <= 60_000
        )
        for place in (
            'id="piece-plum"',
            'id="piece-rope"',
            'class="view"',
            '<th scope="row"',
            'class="life"',
        ):
            assert re.search(f'{place}(?:(?!</g>|</th>|</div>).)*"/pictures/', page + story, re.DOTALL), place
        for name in ("plum", "hall", "_cover"):
            content = phone.get(shown[name]).content
            assert len(content) <= 60_000 and SECRET.encode() not in content and image_of(content).width > 200
        assert phone.get(shown["scarlet"]).headers["content-encoding"] == "gzip"

        host.kill()
        edit(pack / "edition.toml", broken, 'suspects.plum.name = "Someone Else"')
        host.start()
        assert {"plum", "rope"} & pictures_on(phone.get(table.page).text).keys() == {"rope"}

        host.kill()
        shutil.rmtree(pack)
        host.flags = []
        host.start()
        table.play(2)
        page = phone.get(table.page).text
        assert 'class="emblem"' in page and not pictures_on(page)
