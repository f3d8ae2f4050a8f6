"""What is found only by opening the pictures, and by trying the fonts. The pack plays all the same."""

from contextlib import suppress

from whodunnit.edition import limits
from whodunnit.packs.font_checks import check_fonts
from whodunnit.packs.loader import Pack
from whodunnit.packs.pictures.rendering import Progress, faults_in
from whodunnit.packs.problems import TooManyProblemsError


def look_closer(pack: Pack, progress: Progress | None = None, tries_fonts: bool = True) -> None:
    draft, report = pack.draft, pack.report
    if draft is None or len(report.errors) >= limits.PROBLEMS:
        return
    with suppress(TooManyProblemsError):
        for file, fault in faults_in(draft.picture_spots, progress).items():
            tell = report.error if fault.is_error else report.warning
            tell(fault.code, draft.picture_spots[file], fault.message)
    if tries_fonts:
        check_fonts(draft, report)
