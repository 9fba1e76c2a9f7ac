import pytest

from lexgraph import LexgraphError
from lexgraph.cli import make_parser
from lexgraph.extract.counting.workers import Resources


@pytest.mark.parametrize(
    ("text", "megabytes"),
    [("500", 500), ("1.5GB", 1536), ("1,5 gb", 1536), ("2GiB", 2048), ("600M", 600), (str(1 << 30), 1024)],
)
def test_every_command_reads_a_size_alike(text, megabytes):
    commands = (["serve", "a.lexicon"], ["query", "a.lexicon", "ASK {}"])
    sizes = {make_parser().parse_args([*command, "--memory", text]).memory for command in commands}
    assert sizes | {Resources(memory=text).memory_bytes} == {megabytes << 20}


@pytest.mark.parametrize("text", ["0", "lots", "1.5.2GB", "GB", "nan"])
def test_and_refuses_the_same(text, capsys):
    with pytest.raises(LexgraphError, match="like 500MB"):
        Resources(memory=text).memory_bytes  # noqa: B018
    with pytest.raises(SystemExit):
        make_parser().parse_args(["serve", "a.lexicon", "--memory", text])
    assert "like 500MB" in capsys.readouterr().err
