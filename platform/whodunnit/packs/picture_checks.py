"""What `edition check` finds by opening the pictures. None of it keeps a pack from being played."""

from whodunnit.packs.draft import Draft
from whodunnit.packs.pictures.rendering import Progress, faults_in
from whodunnit.packs.problems import Report


def check_pictures(draft: Draft, report: Report, progress: Progress | None = None) -> None:
    for file, fault in faults_in(draft.picture_spots, progress).items():
        tell = report.error if fault.is_error else report.warning
        tell(fault.code, draft.picture_spots[file], fault.message)
