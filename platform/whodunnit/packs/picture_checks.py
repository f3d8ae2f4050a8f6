"""What `edition check` finds by opening the pictures. None of it keeps a pack from being played."""

from whodunnit.packs.draft import Draft
from whodunnit.packs.pictures.picture import Frame, Picture
from whodunnit.packs.pictures.rendering import Progress, faults_at_a_glance, render_all
from whodunnit.packs.problems import Report

_SAMPLE = Frame(64, 64, 10_000)


def check_pictures(draft: Draft, report: Report, progress: Progress | None = None) -> None:
    faults = faults_at_a_glance(draft.picture_spots)
    # What is refused is refused at once.
    if not any(fault.is_error for fault in faults.values()):
        faults = render_all({file: (Picture(file), _SAMPLE) for file in draft.picture_spots}, progress).faults
    for file, fault in faults.items():
        (report.error if fault.is_error else report.warning)(
            fault.code, draft.picture_spots[file], fault.message
        )
