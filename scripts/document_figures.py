"""The sample text in each document format, against its plain text: python -m scripts.document_figures

LibreOffice writes the files, with a running head, page numbers, footnotes and, in one PDF, two justified columns.
"""

import html
import json
import shutil
import subprocess
import tempfile
from pathlib import Path

import polars as pl

import lexgraph
from lexgraph.io.tables import write_table

ARTICLE = Path(lexgraph.__file__).with_name("sample") / "sample.txt"
NOTE = "Officials gave no further details."
NAMES = ("office", "style", "text", "fo")
OPEN_DOCUMENT = """<?xml version="1.0"?>
<office:document {names} office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles><style:style style:name="Body" style:family="paragraph">
<style:paragraph-properties fo:text-align="justify" fo:text-indent="{indent}" fo:margin-bottom="{gap}"/></style:style>
<style:style style:name="Note" style:family="paragraph"><style:text-properties fo:font-size="9pt"/></style:style>
</office:styles>
<office:automatic-styles><style:page-layout style:name="Page">
<style:page-layout-properties fo:page-width="21cm" fo:page-height="29.7cm" fo:margin="2cm">
<style:columns fo:column-count="{columns}" fo:column-gap="1cm"/></style:page-layout-properties>
</style:page-layout></office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="Page">
<style:header><text:p>The valley gazette brings local news</text:p></style:header>
<style:footer><text:p>Page <text:page-number/> of <text:page-count/></text:p></style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>{body}</office:text></office:body></office:document>"""
FOOTNOTE = (
    '<text:note text:note-class="footnote"><text:note-citation>1</text:note-citation><text:note-body>'
    f'<text:p text:style-name="Note">{NOTE}</text:p></text:note-body></text:note>'
)
PAGE = """<!doctype html><title>Local news today</title><script>show("heavy traffic")</script>
<div><a href="/">Latest stories</a> | <a href="/jobs">Find a job</a></div>
<div id="sidebar"><p>Read popular posts.</p></div>
{}<div class="footer">We use small cookies.</div>"""


def write_formats(folder: Path) -> list[Path]:
    """The plain text first."""
    paragraphs = [" ".join(each.split()) for each in ARTICLE.read_text("utf-8").strip().split("\n\n")]
    marked = [html.escape(each, quote=False) for each in paragraphs]
    body = "".join(
        f'<text:p text:style-name="Body">{each}{FOOTNOTE * (number % 20 == 3)}</text:p>'
        for number, each in enumerate(marked)
    )
    spaces = {name: "xsl-fo-compatible" if name == "fo" else name for name in NAMES}
    names = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{end}:1.0"' for name, end in spaces.items()
    )
    for name, layout, kinds in (
        ("article", {"columns": 1, "indent": "0cm", "gap": "0.3cm"}, ("docx", "odt", "pdf", "epub")),
        ("two-columns", {"columns": 2, "indent": "0.5cm", "gap": "0cm"}, ("pdf",)),
    ):
        (source := folder / f"{name}.fodt").write_text(
            OPEN_DOCUMENT.format(names=names, body=body, **layout), "utf-8"
        )
        for kind in kinds:
            profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
            command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder, source]
            subprocess.run(command, check=True, capture_output=True)
        source.unlink()
    shutil.rmtree(folder / "profile")
    (folder / "article.html").write_text(
        PAGE.format("".join(f"<p>{each}</p>" for each in [*marked, NOTE])), "utf-8"
    )
    (folder / "article.json").write_text(json.dumps([*paragraphs, NOTE]))
    write_table(pl.DataFrame({"text": [*paragraphs, NOTE]}), folder / "article.xlsx")
    lines = [
        " ".join(words[at : at + 8])
        for words in map(str.split, [*paragraphs, NOTE])
        for at in range(0, len(words), 8)
    ]
    cues = (f"{number}\n00:00:01,000 --> 00:00:02,000\n{line}\n\n" for number, line in enumerate(lines, 1))
    (folder / "article.srt").write_text("".join(cues), "utf-8")
    others = sorted(folder.iterdir())
    (plain := folder / "article.txt").write_text("\n\n".join([*paragraphs, NOTE]), "utf-8")
    return [plain, *others]


def agreement() -> dict[str, float]:
    """By file, the F1 of its pairs' instances."""
    with tempfile.TemporaryDirectory() as folder:
        paths = write_formats(Path(folder))
        plain, *others = (lexgraph.extract_pairs(path, lang="en", jobs=1).pairs for path in paths)
    key, hits = ["relation", "base", "marker", "collocate"], pl.min_horizontal("freq", "freq_right").sum()
    plain, *others = (each.group_by(key).agg(pl.sum("freq")) for each in (plain, *others))
    return {
        path.name: 2
        * plain.join(found, on=key).select(hits).item()
        / (plain["freq"].sum() + found["freq"].sum())
        for path, found in zip(paths[1:], others, strict=True)
    }


if __name__ == "__main__":
    for name, score in agreement().items():
        print(f"{name:16} {score:.3f}")
