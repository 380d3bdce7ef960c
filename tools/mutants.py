"""Plants faults with mutmut, and shows those that the quick tests miss.

`[tool.mutmut]` in `pyproject.toml` says where. There are thousands, so this runs a seeded sample.
"""

import argparse
import random
import subprocess
import sys
from collections import Counter

MUTMUT = [sys.executable, "-m", "mutmut"]
# mutmut makes all its mutants on any run, and this module has few to test.
_SMALL_MODULE = "line.storage.keys.*"


def outcomes() -> dict[str, str]:
    """What has become of each mutant, such as "killed" or "survived"."""
    listing = subprocess.check_output([*MUTMUT, "results", "--all", "true"], text=True)
    rows = [line.strip().split(": ") for line in listing.splitlines()]
    return {row[0]: row[1] for row in rows if len(row) == 2}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    subprocess.run([*MUTMUT, "run", _SMALL_MODULE], check=True)
    every = sorted(outcomes())
    sample = sorted(random.Random(options.seed).sample(every, options.count))
    subprocess.run([*MUTMUT, "run", *sample], check=True)
    found = outcomes()
    for name in sample:
        if found[name] not in ("killed", "timeout"):
            subprocess.run([*MUTMUT, "show", name], check=True)
    counts = Counter(found[name] for name in sample)
    summary = ", ".join(f"{count} {outcome}" for outcome, count in counts.most_common())
    print(f"Of {len(sample)} mutants out of {len(every)}: {summary}")


if __name__ == "__main__":
    main()
