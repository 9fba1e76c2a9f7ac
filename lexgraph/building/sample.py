"""The corpus of the demo."""

from pathlib import Path

from lexgraph.errors import in_file
from lexgraph.io import outputs
from lexgraph.lexicon import store
from lexgraph.lexicon.snapshot import Snapshot


def copy_for(folder: Path) -> Path:
    """The sample corpus, copied beside a lexicon unless a file of the user's has that name."""
    original = Path(__file__).parents[1] / "sample" / "sample.conllu"
    built = (folder / store.MANIFEST).exists()
    if built and [path.name for path in Snapshot(folder).corpus_paths()] != [original.name]:
        raise in_file(
            folder, None, "this lexicon was built from another corpus. Choose another name with -o."
        )
    copy = folder.absolute().with_name(original.name)
    if not copy.exists():
        with outputs.replacing(copy) as stream:
            stream.write(original.read_bytes())
    return copy if copy.is_file() and copy.read_bytes() == original.read_bytes() else original
