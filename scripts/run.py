"""Set lexgraph up in `.venv`, with nothing but Python and pip, and run the demo or the tests.

python scripts/run.py demo
python scripts/run.py test [pytest's arguments]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
FOR_TESTS = {
    # Their processes fill the cores by themselves, and each test needs the memory that the last one freed.
    # A build's workers get the same, but this script cannot import lexgraph before installing it.
    **dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1"),
    "_RJEM_MALLOC_CONF": "dirty_decay_ms:5000",
}
TASKS = {"demo": (".", ["lexgraph", "demo"], None, {}), "test": (".[test]", PYTEST, ROOT, FOR_TESTS)}


def install(requirement: str) -> None:
    """Install once for each state of pyproject.toml and each place of the checkout."""
    state = hashlib.sha256(
        (ROOT / "pyproject.toml").read_bytes() + f"{ROOT}{requirement}".encode()
    ).hexdigest()
    done = ENVIRONMENT / f"installed-{state[:16]}"
    if done.exists():
        return
    print(f"Installing {requirement} into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    # Debian's Python cannot put pip into a new environment, but any pip can install into one.
    bootstrap = subprocess.run([PYTHON, "-m", "ensurepip", "--default-pip"], capture_output=True, check=False)
    pip = [sys.executable, "-m", "pip", "--python", PYTHON] if bootstrap.returncode else [PYTHON, "-m", "pip"]
    # Without its own pip, the activated environment would leave `pip install` to another Python's.
    wanted = ["pip", "--editable", requirement]
    if subprocess.run([*pip, "install", "--quiet", *wanted], cwd=ROOT, check=False).returncode:
        sys.exit("The installation failed. pip's message is above.")
    done.touch()


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is run with whatever Python there is
        sys.exit("lexgraph needs Python 3.11 or later.")
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    requirement, command, folder, settings = TASKS[sys.argv[1]]
    install(requirement)
    arguments = [PYTHON, "-m", *command, *sys.argv[2:]]
    sys.exit(subprocess.run(arguments, cwd=folder, env=settings | os.environ, check=False).returncode)
