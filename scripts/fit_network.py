"""Fit the built-in network: python -m scripts.fit_network. Run it whenever the built-in pairs or vectors change.

It needs the `neural` extra, and takes about five minutes on two cores.
"""

import math
from typing import NamedTuple

import numpy as np
import polars as pl
import torch

from lexgraph.classify import builtin, features, network
from lexgraph.classify.features import Described
from lexgraph.classify.neighbours import CLASSES, VOTES, Neighbours, class_numbers, with_phrases
from lexgraph.classify.pairs import WORDS

FOLDS = 8
UNKNOWN_BASES, UNKNOWN_COLLOCATES = 0.15, 0.08
"""The shares of words whose pairs all fall in one fold, so that the network meets words that have no neighbours."""

BARE = 0.45
"""How often a pair is shown as a bare list would have it, without its relation."""
FREE_IN_LISTS = 0.25
"""How often a corpus's pair is shown as part of a list, since a user's list holds some free pairs too."""
OTHER_LANGUAGE = 0.03
"""How often a pair is shown without its neighbours, as in a language that has no dictionary."""

TOWER, HIDDEN = 256, 320
EPOCHS, BATCH, RATE, DECAY, DROPOUT, INPUT_DROPOUT = 10, 512, 3e-3, 0.1, 0.2, 0.15
FAINTEST_VOTE = 0.02

random = np.random.default_rng(0)


class Lessons(NamedTuple):
    """A row for each pair with its relation, then a row for each without."""

    words: dict[str, np.ndarray]
    which: dict[str, np.ndarray]
    relations: np.ndarray
    markers: np.ndarray
    ballots: np.ndarray
    classes: np.ndarray
    counted: np.ndarray


def as_in_a_list(pairs: pl.DataFrame) -> pl.DataFrame:
    """People list a collocate as it is printed or as its lemma, with its preposition or without."""
    printed, marked = (pl.Series(random.random(pairs.height)) < share for share in (0.7, 0.6))
    word = pl.when((pl.col("role") == "base") & printed).then("form").fill_null(pl.col("collocate"))
    return pairs.with_columns(
        *(
            pl.lit(None, pl.String).alias(name)
            for name in ("relation", "marker", "base_pos", "collocate_pos")
        ),
        collocate=pl.concat_str(word, pl.when(marked).then("marker"), separator=" ", ignore_nulls=True),
    )


def folds_of(keys: pl.DataFrame) -> np.ndarray:
    def drawn(*columns: str) -> np.ndarray:
        return features.hashes(keys.select(pl.concat_str(columns, separator="\t")).to_series())

    fold = drawn("base", "head") // 7 % FOLDS
    for column, share in (("head", UNKNOWN_COLLOCATES), ("base", UNKNOWN_BASES)):
        fold = np.where(drawn(column) % 101 < 101 * share, drawn(column) // 101 % FOLDS, fold)
    return fold


def walk_votes(known: list[Described]) -> dict[str, object]:
    votes = {role: sum(network.synset_votes(each, role) for each in known).tocsr() for role in WORDS}
    for table in votes.values():
        table.data[table.data < FAINTEST_VOTE] = 0
        table.eliminate_zeros()
    return votes


def lessons(labelled: dict[str, pl.DataFrame]) -> tuple[Lessons, dict[str, object]]:
    """Each pair's votes come from the other folds, so that it never votes for itself."""
    neighbours = {lang: Neighbours.of(pairs, lang) for lang, pairs in labelled.items()}
    folds = {lang: folds_of(each.keys) for lang, each in neighbours.items()}
    others = [
        {lang: each.known.take(np.flatnonzero(folds[lang] != fold)) for lang, each in neighbours.items()}
        for fold in range(FOLDS)
    ]
    met = [walk_votes(list(known.values())) for known in others]
    parts = []
    for view in (lambda pairs: pairs, as_in_a_list):
        for lang, pairs in labelled.items():
            pairs = with_phrases(pairs)
            unsensed = pairs.with_columns(pl.lit(None, pl.String).alias(f"{role}_sense") for role in WORDS)
            asked = features.describe(view(unsensed), lang)
            ballots = np.zeros((pairs.height, VOTES + 2, len(CLASSES)), np.float16)
            for fold, known in enumerate(others):
                rows, voters = np.flatnonzero(folds[lang] == fold), Neighbours(known[lang])
                some = asked.take(rows)
                ballots[rows, :VOTES] = voters.votes(some, voters.keys_of(some))
                for place, role in enumerate(WORDS, VOTES):
                    used, which = np.unique(some.side(role).which, return_inverse=True)
                    ballots[rows, place] = network.walk_inputs(some.side(role).walks[used], met[fold][role])[
                        which
                    ]
            parts.append((asked, ballots, class_numbers(pairs), pairs.select(builtin.counted()).to_series()))
            print(f"{lang}: {pairs.height:,} pairs", flush=True)
    described, ballots, classes, counted = zip(*parts, strict=True)
    words, which = {}, {}
    for role in WORDS:
        sides = [each.side(role) for each in described]
        offsets = np.cumsum([0, *(side.words.height for side in sides)])
        words[role] = np.vstack([network.word_inputs(side) for side in sides])
        which[role] = np.concatenate(
            [side.which + offset for side, offset in zip(sides, offsets, strict=False)]
        )
    relations, markers = map(np.concatenate, zip(*map(network.construction, described), strict=True))
    rows = relations, markers, *map(np.concatenate, (ballots, classes, counted))
    return Lessons(words, which, *rows), walk_votes([each.known for each in neighbours.values()])


def starting_weights(taught: Lessons) -> dict[str, torch.Tensor]:
    votes = taught.ballots.shape[1]
    setting = network.setting_inputs(taught.relations[:1], taught.markers[:1], taught.counted[:1]).shape[1]
    shapes = {role: (taught.words[role].shape[1], TOWER) for role in WORDS} | {
        "setting": (setting, HIDDEN),
        "hidden": (HIDDEN, HIDDEN),
        "classes": (HIDDEN, len(CLASSES)),
        "trust": (HIDDEN, votes),
    }
    biases = {f"{name} bias": torch.zeros(shape[1]) for name, shape in shapes.items()}
    shapes |= {f"from {role}": (TOWER, HIDDEN) for role in WORDS} | {
        "from ballots": (votes * len(CLASSES), HIDDEN)
    }
    weights = {name: torch.randn(shape) * (0.3 if name in WORDS else 0.02) for name, shape in shapes.items()}
    return {name: array.requires_grad_() for name, array in (weights | biases).items()}


def fit(taught: Lessons) -> dict[str, np.ndarray]:
    torch.manual_seed(0)
    weights, size = starting_weights(taught), len(taught.classes) // 2
    steps = EPOCHS * math.ceil(size / BATCH)
    optimiser = torch.optim.AdamW(weights.values(), RATE, weight_decay=DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, RATE, total_steps=steps, pct_start=0.1)
    # One large mask serves in turn, since drawing a new one takes as long as the layer that it thins.
    masks = {share: (torch.rand(1 << 21) > share) / (1 - share) for share in (DROPOUT, INPUT_DROPOUT)}

    def thin(units: torch.Tensor, share: float = DROPOUT) -> torch.Tensor:
        start = random.integers(len(masks[share]) - units.numel())
        return units * masks[share][start : start + units.numel()].view(units.shape)

    for epoch in range(EPOCHS):
        total = 0.0
        for pairs in np.array_split(random.permutation(size), math.ceil(size / BATCH)):
            counted = taught.counted[pairs] & (random.random(len(pairs)) > FREE_IN_LISTS)
            rows = pairs + size * (random.random(len(pairs)) < np.where(counted, BARE / 4, BARE))
            allowed = torch.from_numpy(network.admitted()[taught.relations[rows]])
            ballots = torch.from_numpy(taught.ballots[rows]).float() * allowed[:, None]
            ballots[random.random(len(rows)) < OTHER_LANGUAGE, :VOTES] = 0
            inputs = {role: torch.from_numpy(taught.words[role][taught.which[role][rows]]) for role in WORDS}
            towers = sum(
                network.tower(weights, role, thin(inputs[role], INPUT_DROPOUT), thin) for role in WORDS
            )
            setting = torch.from_numpy(
                network.setting_inputs(taught.relations[rows], taught.markers[rows], counted)
            )
            odds = network.log_odds(weights, towers, setting, ballots, thin).masked_fill(~allowed, -1e4)
            loss = torch.nn.functional.cross_entropy(odds, torch.from_numpy(taught.classes[rows]))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item() * len(rows)
        print(f"Epoch {epoch + 1}: loss {total / size:.3f}", flush=True)
    return {name: array.detach().numpy() for name, array in weights.items()}


def main() -> None:
    labelled = {lang: builtin.pairs(lang) for lang in builtin.languages()}
    taught, votes = lessons(
        {lang: pairs.filter(~builtin.held_out(pairs)) for lang, pairs in labelled.items()}
    )
    network.save(network.Network(fit(taught), votes, builtin.digest(), sum(map(len, labelled.values()))))
    print(f"{network.PATH.name}: {network.PATH.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
