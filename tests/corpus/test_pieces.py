import gzip
import pickle
from pathlib import Path

import pytest

from lexgraph.corpus import pieces


@pytest.mark.parametrize(("name", "encoding"), [("a.txt", None), ("a.txt", "cp1252"), ("a.txt.gz", None)])
def test_a_piece_reaches_a_process_in_another_folder_whole(tmp_path, monkeypatch, name, encoding):
    text = "".join(f"café {number}\n" for number in range(50))
    data = text.encode(encoding or "utf-8")
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
    monkeypatch.chdir(tmp_path)
    cut = pieces.cut(pieces.CorpusFile(Path(name), name, 0), encoding, 64, lambda data: data.rfind(b"\n") + 1)
    sent = pickle.dumps(list(cut))
    monkeypatch.chdir(tmp_path.parent)
    arrived = pickle.loads(sent)
    assert len(arrived) > 3 and b"".join(piece.data for piece in arrived).decode() == text
