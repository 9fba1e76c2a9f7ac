"""Fit the built-in model to the labelled pairs in lexgraph/languages. Run it whenever they change."""

from lexgraph.classify import fitting, pairs, store, tasks


def main() -> None:
    labelled = pairs.builtin()
    languages = labelled["lang"].unique().sort().to_list()
    tasks.save(fitting.fit(labelled), labelled, store.DEFAULT, "default", languages, None)
    print(f"{store.DEFAULT.name}: {labelled.height:,} pairs, {store.DEFAULT.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
