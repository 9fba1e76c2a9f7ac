"""Parse a text's paragraphs on all cores, and keep nothing: MODEL TEXT BATCH_SIZE"""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    import spacy

    model, text, batch_size = sys.argv[1:]
    paragraphs = Path(text).read_text(encoding="utf-8").split("\n\n")
    nlp = spacy.load(model, exclude=["ner", "senter"])
    for _ in nlp.pipe(paragraphs, n_process=len(os.sched_getaffinity(0)), batch_size=int(batch_size)):
        pass
