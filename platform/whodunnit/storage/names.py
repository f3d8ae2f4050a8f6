"""Names that Windows keeps for its devices, and that no file or folder there can have."""

import re

_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³])", re.IGNORECASE)


def is_a_device(name: str) -> bool:
    """Whatever follows its first dot."""
    return _DEVICE.fullmatch(name.partition(".")[0].rstrip()) is not None


def folder_for(pack_id: str) -> str:
    return f"{pack_id}_" if is_a_device(pack_id) else pack_id


def id_of_folder(name: str) -> str:
    return name[:-1] if name.endswith("_") and is_a_device(name[:-1]) else name


def for_the_shell(word: object) -> str:
    text = str(word)
    return text if all(c.isalnum() or c in "-_./\\:~" for c in text) else f'"{text}"'
