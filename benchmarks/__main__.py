import argparse
import os
import pkgutil
from importlib import import_module
from pathlib import Path

import lexgraph
from benchmarks.harness import Bench
from lexgraph.io.files import cache_folder

HERE = Path(__file__).parent
SUITES = [
    m.name for m in pkgutil.iter_modules([str(HERE)]) if m.name not in ("__main__", "harness") and not m.ispkg
]

parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Time lexgraph beside its peers.")
parser.add_argument(
    "suites", nargs="*", metavar="SUITE", help=f"any of {', '.join(SUITES)} (default: all but largest)"
)
parser.add_argument("--quick", action="store_true", help="small inputs only")
parser.add_argument("--cpu", action="store_true", help="report processor time, not wall time")
parser.add_argument("--work", type=Path, help="where generated inputs are kept")
args = parser.parse_args()
if unknown := [name for name in args.suites if name not in SUITES]:
    parser.error(f"there is no suite {unknown[0]!r}. Choose from {', '.join(SUITES)}.")

shared = Path(os.environ.get("LEXGRAPH_SHARED") or HERE.parents[1] / "shared")
bench = Bench(shared, args.work or cache_folder("benchmarks"), args.quick, args.cpu)
bench.work.mkdir(parents=True, exist_ok=True)
# The classifier prepares its cache once after installing. The suite `text` times that.
lexgraph.demo(bench.work / "sample.lexicon")
print("| Task | lexgraph | Peak memory | Peer | Peer's time | Ratio |\n|---|--:|--:|---|--:|--:|")
for suite in args.suites or [name for name in SUITES if name != "largest"]:
    import_module(f"benchmarks.{suite}").run(bench)
