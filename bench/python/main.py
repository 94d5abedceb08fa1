"""Times one row's peers and checks their answers against ours; without arguments, names versions.

Prints a line for each variant: peer, variant, runs and median seconds, between tabs.
"""

import platform
import statistics
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

from threadpoolctl import threadpool_info, threadpool_limits

import peers


def timed(work: Callable[[], object]) -> tuple[float, object]:
    start = time.perf_counter()
    answer = work()
    return time.perf_counter() - start, answer


def measure(variant: peers.Variant, check: Callable, best: float) -> list[float]:
    """The times of the warm runs, or of the first alone if that is slow and far behind `best`."""
    with threadpool_limits(variant.blas_threads):
        first, answer = timed(variant.work)
        check(answer)
        if first > max(1, 1.5 * best):
            return [first]
        times: list[float] = []
        while len(times) < 3 or (sum(times) < 0.7 and len(times) < 101):
            times.append(timed(variant.work)[0])
        return times


def versions() -> str:
    names = ["numpy", "scipy", "scikit-learn", "polars", "matplotlib"]
    blas = next(pool for pool in threadpool_info() if pool["user_api"] == "blas")
    return (
        f"Python {platform.python_version()}, "
        + ", ".join(f"{name} {version(name)}" for name in names)
        + f"; {blas['internal_api']} {blas['version']} ({blas.get('architecture')} kernels,"
        + f" {blas['num_threads']} threads)."
    )


def main(row: str, folder: str) -> None:
    check, contenders = getattr(peers, row.replace("-", "_"))(Path(folder))
    for peer, variants in contenders.items():
        best = float("inf")
        for variant in variants:
            times = measure(variant, check, best)
            median = statistics.median(times)
            best = min(best, median)
            print(peer, variant.name, len(times), median, sep="\t")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        print(versions())
    else:
        main(*sys.argv[1:])
