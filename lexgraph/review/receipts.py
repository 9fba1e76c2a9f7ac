"""Into which lexicon a file was imported, so that a command without a lexicon can see whether work is left in it."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lexgraph.io import files
from lexgraph.io.files import StrPath


class Receipt(NamedTuple):
    lexicon: Path
    encoding: str | None


def _place(sheet: StrPath) -> Path:
    return files.cache_folder("sheets") / hashlib.sha256(os.fsencode(Path(sheet).resolve())).hexdigest()[:24]


def write(sheet: StrPath, receipt: Receipt) -> None:
    with suppress(OSError):  # without it, the sheet is only protected more than it need be
        _place(sheet).write_text(json.dumps([str(receipt.lexicon.resolve()), receipt.encoding]), "ascii")


def read(sheet: StrPath) -> Receipt | None:
    with suppress(OSError, ValueError):
        lexicon, encoding = json.loads(_place(sheet).read_bytes())
        return Receipt(Path(lexicon), encoding) if Path(lexicon).is_dir() else None
    return None
