"""Reads a table that the benchmark has saved, with a file for each column."""

from pathlib import Path

import numpy as np


def read(folder: Path) -> dict[str, np.ndarray | list[str]]:
    numbers = {file.stem: np.fromfile(file, "<f8") for file in sorted(folder.glob("*.f64"))}
    texts = {file.stem: file.read_text().splitlines() for file in sorted(folder.glob("*.txt"))}
    return numbers | texts
