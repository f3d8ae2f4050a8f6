"""Pictures to test with."""

import io
import struct
import zlib
from pathlib import Path
from random import Random

from PIL import ExifTags, Image

from helpers import DATA

GIFT = DATA / "frozen" / "1-pictures" / "gift"
SECRET = "SecretCam"
RED, BLUE = (255, 0, 0), (0, 0, 255)


def halves(size=(128, 64)):
    """Red to the left, and blue to the right."""
    image = Image.new("RGB", size, RED)
    image.paste(BLUE, (size[0] // 2, 0, *size))
    return image


def noise(size, mode="RGB"):
    return Image.frombytes(mode, size, Random(1).randbytes(size[0] * size[1] * len(mode)))


def saved(image, kind="jpeg", orientation=1, **options):
    """As from a phone, with its make and its position."""
    exif = Image.Exif()
    exif.update({ExifTags.Base.Make: SECRET, ExifTags.Base.Orientation: orientation})
    exif.get_ifd(ExifTags.IFD.GPSInfo).update({1: "N", 2: (59.0, 52.0, 1.0)})
    notes = {"exif": exif, "comment": SECRET, "xmp": SECRET.encode()}
    image.save(content := io.BytesIO(), kind, **notes | options)
    return content.getvalue()


def image_of(content):
    return Image.open(io.BytesIO(content))


def color_at(content, across, down):
    """With each channel rounded to none or all."""
    image = image_of(content).convert("RGB")
    pixel = image.getpixel((int(image.width * across), int(image.height * down)))
    return tuple(255 * (level > 127) for level in pixel)


def png_that_claims(width, height):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"IEND", b"")


def svg(inside, attributes='viewBox="0 0 200 100"', prolog=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{prolog}<svg {spaces} {attributes}>{inside}</svg>".encode()


def heir(*lines, parent="boddy-mansion", **files):
    """A pack in the folder `mine`. A file's name has _ for its dot."""
    Path("mine").mkdir(exist_ok=True)
    Path("mine/edition.toml").write_text(
        "\n".join(['title = "Mine"', f'extends = "{parent}"', *lines]), "utf-8"
    )
    for name, content in files.items():
        Path("mine", name.replace("_", ".")).write_bytes(content)
    return Path("mine")
