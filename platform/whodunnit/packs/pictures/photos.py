"""Pictures made of pixels. Only the pixels come out: every image is built anew, without its metadata."""

import io
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from math import ceil
from threading import Lock

from PIL import ExifTags, Image, ImageCms

from whodunnit.edition import limits
from whodunnit.packs.pictures.picture import Focus, Frame, PictureError, picture_kind, window

# A master's sides, enough for the largest place in print.
_SHORT_SIDE, _LONGEST_SIDE = 1200, 8000
_BAND_PIXELS = 4_000_000
_HEAVY_PIXELS = 20_000_000
_one_heavy_at_a_time = Lock()
_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

Image.MAX_IMAGE_PIXELS = limits.PIXELS
warnings.filterwarnings("ignore", module=r"PIL\.")


@contextmanager
def opened(content: bytes) -> Iterator[Image.Image]:
    """Reads the header alone."""
    if (kind := picture_kind(content)) in (None, "svg"):
        raise PictureError("no-picture")
    if kind == "heif":
        import pillow_heif

        pillow_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    try:
        with Image.open(io.BytesIO(content), formats=[str(kind).upper()]) as image:
            if image.width * image.height > limits.PIXELS:
                raise PictureError("too-many-pixels")
            yield image
    except PictureError:
        raise
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise PictureError("too-many-pixels") from error
    except Exception as error:  # Each decoder has errors of its own.
        raise PictureError("damaged") from error


def _room_for(image: Image.Image) -> AbstractContextManager[object]:
    return _one_heavy_at_a_time if image.width * image.height > _HEAVY_PIXELS else nullcontext()


def read_through(content: bytes) -> None:
    """Finds damage, in a fraction of the time that a master takes."""
    with opened(content) as source:
        source.draft(None, (1, 1))
        with _room_for(source):
            source.load()
            source.close()


def master(content: bytes) -> bytes:
    """Upright, in sRGB, and small enough that every rendition is quickly made from it."""
    with opened(content) as source:
        source.draft(None, (_SHORT_SIDE, _SHORT_SIDE))
        with _room_for(source):
            image, profile = _reduced(source), source.info.get("icc_profile")
            with suppress(Exception):  # Broken metadata spoils no picture.
                image = image.transpose(_UPRIGHT[source.getexif()[ExifTags.Base.Orientation]])
            is_lossless = source.format in ("PNG", "GIF")
            source.close()
        image = _in_srgb(image, profile)
        if is_lossless or image.mode == "RGBA":
            return _saved(image, "png", compress_level=1)
        return _saved(image, "jpeg", quality=92, subsampling=0)


def _reduced(source: Image.Image) -> Image.Image:
    """Band by band, so that no second image of the full size is made."""
    factor = max(1, min(source.size) // _SHORT_SIDE, ceil(max(source.size) / _LONGEST_SIDE))
    is_grey = Image.getmodebase(source.mode) == "L"
    source.load()
    mode = "RGBA" if source.has_transparency_data else "L" if is_grey else "RGB"
    mode = "CMYK" if source.mode == "CMYK" else mode
    image = Image.new(mode, (ceil(source.width / factor), ceil(source.height / factor)))
    rows = factor * max(1, _BAND_PIXELS // (source.width * factor))
    for top in range(0, source.height, rows):
        band = source.crop((0, top, source.width, min(source.height, top + rows)))
        if band.mode.startswith("I"):
            band = band.convert("I").point(lambda level: level / 256).convert("L")
        image.paste(band.convert(mode).reduce(factor), (0, top // factor))
    return image


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    mode = "RGBA" if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255) else "RGB"
    if image.mode == "RGBA":
        image = image.convert(mode)
    if profile:
        with suppress(ImageCms.PyCMSError, OSError, ValueError):
            own, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
    return image.convert(mode)


def fitted(of_master: bytes, frame: Frame, focus: Focus | None, usual: Focus, kind: str = "jpeg") -> bytes:
    """In the format `kind` if the budget allows, and else as a JPEG, or as a PNG if it is a cut-out."""
    with opened(of_master) as image:
        image.draft(None, (frame.width, frame.height))
        is_cut_out = image.mode == "RGBA"
        box = (0.0, 0.0, float(image.width), float(image.height))
        if frame.fit == "fill" or (frame.fit == "card" and (focus or not is_cut_out)):
            box = window(image.size, frame, focus or usual)
        elif frame.fit == "card" and (seen := image.getbbox()):
            box = (seen[0], seen[1], seen[2] - seen[0], seen[3] - seen[1])
        left, top, width, height = box
        scale = min(1, frame.width / width, frame.height / height)
        corners = (left, top, min(image.width, left + width), min(image.height, top + height))
        while True:
            size = (max(1, round(width * scale)), max(1, round(height * scale)))
            for content in _encodings(image.resize(size, Image.Resampling.LANCZOS, corners), kind):
                if len(content) <= frame.budget or size == (1, 1):
                    return content
            scale *= min(0.9, (frame.budget / len(content)) ** 0.5)


def _encodings(image: Image.Image, kind: str) -> Iterator[bytes]:
    """The best first."""
    if kind in ("png", "gif", "webp"):
        yield _saved(image, kind)
    if image.mode == "RGBA":
        yield _saved(image, "png")
        yield _saved(image.quantize(), "png")
    else:
        for quality in (85, 72, 60):
            yield _saved(image, "jpeg", quality=quality, optimize=True)


def _saved(image: Image.Image, kind: str, **options: object) -> bytes:
    image.info.clear()
    image.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()
