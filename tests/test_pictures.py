"""Every picture comes out upright, in sRGB, cropped, small and without metadata."""

from base64 import b64decode, encodebytes
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageCms, ImageOps

from photos import BLUE, GIFT, RED, SECRET, color_at, halves, image_of, noise, png_that_claims, saved, svg
from whodunnit.edition import limits
from whodunnit.packs.pack_files import file_on_disk
from whodunnit.packs.pictures import photos
from whodunnit.packs.pictures.picture import Frame, Picture, PictureError
from whodunnit.packs.pictures.rendering import render_all, rendered
from whodunnit.storage.folders import cache_folder

CARD, WHOLE = Frame(40, 40, 50_000), Frame(200, 200, 50_000, "whole")


def picture(content, focus=None, name="picture"):
    Path(name).write_bytes(content)
    return Picture(file_on_disk(name, Path(name).absolute()), focus)


def through(content, frame=CARD, focus=None):
    return rendered(picture(content, focus), frame).content


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_turned_upright(orientation):
    image = halves()
    image.paste((0, 255, 0), (0, 0, 64, 32))
    photo = saved(image, orientation=orientation)
    right = saved(ImageOps.exif_transpose(image_of(photo)))
    corners = [(across, down) for across in (0.2, 0.8) for down in (0.2, 0.8)]
    result = through(photo, WHOLE)
    assert [color_at(result, *at) for at in corners] == [color_at(right, *at) for at in corners]


@pytest.mark.parametrize("frame", [CARD, WHOLE])
@pytest.mark.parametrize("kind", ["jpeg", "png", "webp", "gif", "heic"])
def test_each_format_is_read_and_leaves_its_metadata_behind(kind, frame):
    photo = (GIFT / "photo.heic").read_bytes() if kind == "heic" else saved(halves(), kind, 6)
    result = through(photo, frame)
    assert SECRET.encode() in photo and SECRET.encode() not in result and not image_of(result).getexif()
    blue_at = (0.9, 0.5) if kind == "gif" else (0.5, 0.9)
    assert (color_at(result, 0.1, 0.1), color_at(result, *blue_at)) == (RED, BLUE)


def test_colours_follow_the_photos_profile_and_a_broken_one_is_ignored():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    assert color_at(through(saved(halves(), icc_profile=red_for_blue)), 0.1, 0.5) == BLUE
    assert color_at(through(saved(halves(), icc_profile=b"nonsense", exif=b"Exif\0\0MM?")), 0.1, 0.5) == RED


@pytest.mark.parametrize(
    ("image", "kind", "level"),
    [
        (Image.new("CMYK", (9, 9), (0, 0, 0, 127)), "jpeg", 128),
        (Image.new("L", (9, 9), 128), "jpeg", 128),
        (Image.new("I;16", (9, 9), 32768), "png", 128),
        (Image.new("LA", (9, 9), (128, 255)), "png", 128),
        (Image.new("1", (9, 9), 1), "png", 255),
        (Image.new("L", (70_000, 1), 128), "png", 128),
    ],
)
def test_an_unusual_image_keeps_its_shade(image, kind, level):
    assert image_of(through(saved(image, kind))).getpixel((0, 0)) == pytest.approx((level,) * 3, abs=3)


@pytest.mark.parametrize(
    ("focus", "colors"), [(None, [RED, BLUE]), ((0, 0), [RED, RED]), ((0.8, 1), [BLUE, BLUE])]
)
def test_a_photo_is_cropped_to_fill_round_its_focus(focus, colors):
    result = through(saved(halves((5000, 2500))), focus=focus)
    assert image_of(result).size == (40, 40) and [color_at(result, at, 0.5) for at in (0.1, 0.9)] == colors


def test_a_cut_out_and_a_drawing_stay_whole_unless_they_have_a_focus():
    canvas = Image.new("RGBA", (500, 500))
    canvas.paste((255, 0, 0, 200), (10, 10, 90, 50))
    cut_out = saved(canvas, "png")
    assert (image_of(through(cut_out)).size, image_of(through(cut_out)).mode) == ((40, 20), "RGBA")
    assert image_of(through(cut_out, focus=(0, 0))).size == (40, 40)
    boxes = [
        ElementTree.fromstring(through(svg("", size), focus=focus)).get("viewBox")
        for size in ('viewBox="0 0 192 96"', 'width="2in" height="96"')
        for focus in (None, (1, 0))
    ]
    assert boxes == ["0 0 192 96", "96 0 96 96"] * 2


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_even_noise_keeps_to_the_budget(mode):
    assert 10_000 < len(through(saved(noise((500, 500), mode), "png"), Frame(480, 480, 30_000))) <= 30_000


def test_a_drawing_keeps_its_lines_and_loses_all_else():
    photo = encodebytes(saved(halves())).decode().replace("\n", "&#10;")
    inside = f"""<!-- {SECRET} --><metadata>{SECRET}</metadata><x:view x:a="{SECRET}"/>
        <script>{SECRET}</script>
        <a xlink:href="https://example.org/{SECRET}"><circle r="9" onclick="{SECRET}" fill="&ink;"/></a>
        <style>@font-face {{ src: url(data:application/octet-stream;base64,AAAA) }}</style>
        <use href="#a"/><image xlink:href="data:image/jpeg;base64,{photo}"/>"""
    prolog = '<!DOCTYPE svg [<!ENTITY ink "#123456">]>'
    result = through(svg(inside, f'xmlns:x="urn:editor" x:file="{SECRET}"', prolog), WHOLE)
    link, _font, _use, image = ElementTree.fromstring(result)
    embedded = b64decode(next(iter(image.attrib.values())).partition(",")[2])
    assert SECRET.encode() not in result + embedded and color_at(embedded, 0.9, 0.5) == BLUE
    assert link[0].attrib == {"r": "9", "fill": "#123456"}


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "no-picture"),
        (b"<html><svg/></html>", "no-picture"),
        (saved(noise((99, 99)))[:3000], "damaged"),
        (saved(noise((99, 99)), "png")[:3000], "damaged"),
        ((GIFT / "photo.heic").read_bytes()[:300], "damaged"),
        (png_that_claims(16_320, 12_240), "damaged"),
        (png_that_claims(20_000, 20_000), "too-many-pixels"),
        (png_that_claims(90_000, 90_000), "too-many-pixels"),
        (svg("<g>"), "damaged"),
        (svg("<g>" * 5000 + "</g>" * 5000), "damaged"),
        (svg('<image href="other.png"/>'), "links"),
        (svg('<use xlink:href="other.svg#a"/>'), "links"),
        (svg("&a;", prolog='<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>'), "links"),
        (svg("&b;", prolog='<!DOCTYPE svg [<!ENTITY a "ha"><!ENTITY b "&a;&a;">]>'), "damaged"),
        (svg("&a;" * 110_000, prolog=f'<!DOCTYPE svg [<!ENTITY a "{"a" * 100}">]>'), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_picture_is_told_apart(content, why):
    with pytest.raises(PictureError) as raised:
        through(content)
    assert raised.value.why == why


def test_the_cache_is_used_until_the_file_changes_and_survives_damage(monkeypatch):
    decoded, master = [], photos.master
    monkeypatch.setattr(photos, "master", lambda content: decoded.append(1) or master(content))
    own = picture(saved(halves()))
    first = rendered(own, CARD)
    assert rendered(own, CARD) == first and rendered(own, WHOLE) != first and len(decoded) == 1
    for entry in cache_folder().glob("*/*"):
        entry.write_bytes(entry.read_bytes()[:-9])
    assert rendered(own, CARD) == first and len(decoded) == 2
    assert color_at(through(saved(Image.new("RGB", (9, 9), BLUE))), 0, 0) == BLUE


def test_a_cache_that_cannot_be_written_is_no_obstacle(home):
    home.write_text("in the way")
    assert color_at(through(saved(halves())), 0, 0) == RED


def test_a_full_cache_loses_its_oldest(monkeypatch):
    monkeypatch.setattr(limits, "PICTURE_CACHE_SIZE", 10)
    (old := cache_folder() / "pictures" / "old").parent.mkdir(parents=True)
    old.write_bytes(bytes(11))
    assert through(saved(halves())) and not old.exists()


def test_progress_counts_the_files_and_one_fault_spoils_no_other():
    good, bad, told = picture(saved(halves())), picture(b"?", name="bad"), []
    wanted = {1: (good, CARD), 2: (bad, CARD), 3: (good, WHOLE)}
    renditions, faults = render_all(wanted, lambda *counts: told.append(counts))
    assert (set(renditions), list(faults), told) == ({1, 3}, [bad.file], [(0, 2), (1, 2)])
