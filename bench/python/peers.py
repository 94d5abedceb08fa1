"""The peers. Each row gives a check of an answer against ours, and each peer's variants.

A variant starts from columns in memory and ends with its results in memory. Checks are not timed.
"""

import io
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
import polars as pl
import sklearn
from matplotlib import colormaps, colors, figure, image
from numpy.polynomial.legendre import legvander
from numpy.polynomial.polynomial import polyval
from scipy import ndimage, spatial, special, stats
from sklearn.linear_model import BayesianRidge
from threadpoolctl import threadpool_limits

import columns

CORES = os.cpu_count()
THREADS = ThreadPoolExecutor(CORES)
DEGREE = 9
NOISE_SD = 0.3
TAILS = np.array([[0.025], [0.975]])
UNCHECKED = {"assume_finite": True, "skip_parameter_validation": True}


class Variant(NamedTuple):
    name: str
    work: Callable[[], object]
    blas_threads: int = CORES


Row = tuple[Callable, dict[str, list[Variant]]]


def load(folder: Path) -> pl.DataFrame:
    return pl.DataFrame(columns.read(folder))


def in_blocks(work: Callable[[slice], object], rows: int, size: int) -> list:
    """The results for consecutive blocks of rows, with a share of the blocks for each core."""
    blocks = [slice(start, start + size) for start in range(0, rows, size)]
    shares = np.array_split(blocks, CORES)
    done = THREADS.map(lambda share: [work(block) for block in share], shares)
    return [result for share in done for result in share]


def powers(x: np.ndarray, lowest: int) -> np.ndarray:
    """x^lowest to x^DEGREE in contiguous columns, which is several times as fast as np.vander."""
    rows = np.empty((DEGREE + 1 - lowest, len(x)))
    rows[0] = x if lowest else 1
    for k in range(1, len(rows)):
        np.multiply(rows[k - 1], x, out=rows[k])
    return rows.T


def check_fitted(theirs: np.ndarray, ours: pl.DataFrame, rows_per_fit: int) -> None:
    """The priors differ, so fits may differ, but by less than least squares' own sampling error."""
    difference = np.sqrt(np.mean((theirs - ours["Prediction"].to_numpy()) ** 2))
    np.testing.assert_array_less(difference, NOISE_SD * np.sqrt((DEGREE + 1) / rows_per_fit))


def ridge(terms: np.ndarray, y: np.ndarray) -> BayesianRidge:
    with sklearn.config_context(**UNCHECKED):
        return BayesianRidge(copy_X=False).fit(terms, y)


def coefficients(model: BayesianRidge) -> np.ndarray:
    return np.append(model.intercept_, model.coef_)


def fit(folder: Path) -> Row:
    data, ours = load(folder / "data"), load(folder / "ours")
    x, y = data["x"].to_numpy(), data["y"].to_numpy()

    def products(terms: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        return terms.T @ terms, target @ terms

    def whole(terms: np.ndarray) -> np.ndarray:
        return np.linalg.solve(*products(terms, y))

    def blocked() -> np.ndarray:
        parts = in_blocks(lambda rows: products(powers(x[rows], 0), y[rows]), len(x), 32768)
        return np.linalg.solve(*map(sum, zip(*parts)))

    def bayesian() -> np.ndarray:
        return coefficients(ridge(powers(x, 1), y))

    return lambda w: check_fitted(polyval(x, w), ours, len(x)), {
        "numpy's normal equations": [
            Variant("blocks on threads", blocked, 1),
            Variant("whole, powers by column", lambda: whole(powers(x, 0))),
            Variant("whole, np.vander", lambda: whole(np.vander(x, DEGREE + 1, increasing=True))),
        ],
        "BayesianRidge": [Variant("threaded BLAS", bayesian), Variant("one thread", bayesian, 1)],
    }


def ridge_loop(x: np.ndarray, y: np.ndarray) -> np.ndarray:
    """A fit for each row of x and y, on Legendre terms, where an equal prior on each makes sense."""
    terms = np.ascontiguousarray(legvander(x, DEGREE)[..., 1:])
    return np.array([coefficients(ridge(*group)) for group in zip(terms, y)])


def use_one_thread() -> None:
    threadpool_limits(1)


def small_fits(folder: Path) -> Row:
    data, ours = load(folder / "data"), load(folder / "ours")
    x, y = (data[name].to_numpy().reshape(data["group"].n_unique(), -1) for name in "xy")
    pool = ProcessPoolExecutor(CORES, multiprocessing.get_context("spawn"), use_one_thread)

    def spread(groups: int) -> np.ndarray:
        shares = (np.array_split(column[:groups], CORES) for column in (x, y))
        return np.concatenate(list(pool.map(ridge_loop, *shares)))

    def check(w: np.ndarray) -> None:
        check_fitted(np.einsum("grk,gk->gr", legvander(x, DEGREE), w).ravel(), ours, x.shape[1])

    spread(10 * CORES)
    return check, {
        "a loop over BayesianRidge": [
            Variant("a running process for each core", lambda: spread(len(x))),
            Variant("one process", lambda: ridge_loop(x, y), 1),
        ]
    }


def predict(folder: Path) -> Row:
    data, ours = load(folder / "data"), load(folder / "ours")
    x = data["x"].to_numpy()
    model = ridge(powers(x, 1), data["y"].to_numpy())

    def some(rows: slice) -> tuple[np.ndarray, np.ndarray]:
        with sklearn.config_context(**UNCHECKED):
            return model.predict(powers(x[rows], 1), return_std=True)

    def check(parts: list) -> None:
        mean, sd = np.concatenate(parts, axis=1)
        check_fitted(mean, ours, len(x))
        np.testing.assert_allclose(sd, ours["Prediction SD"], rtol=1e-4)

    return check, {
        "BayesianRidge.predict": [
            Variant("blocks on threads", lambda: in_blocks(some, len(x), 16384), 1),
            Variant("whole", lambda: [some(slice(None))]),
        ]
    }


def posterior(data: pl.DataFrame, engine: str = "in-memory") -> pl.DataFrame:
    """Each group's Gamma under Jeffreys' prior."""
    totals = {"alpha": pl.col("count").sum() + 0.5, "beta": pl.col("exposure").sum()}
    return data.lazy().group_by("group").agg(**totals).collect(engine=engine)


def rates(folder: Path) -> Row:
    data, ours = load(folder / "data"), load(folder / "ours").sort("group")
    levels = np.array([[0.025], [0.5], [0.975]])
    names = ["Lower", "Median", "Upper"]

    def each(alpha: np.ndarray) -> np.ndarray:
        parts = in_blocks(lambda rows: special.gammaincinv(alpha[rows], levels), len(alpha), 4096)
        return np.concatenate(parts, axis=1)

    def distinct(alpha: np.ndarray) -> np.ndarray:
        shapes, where = np.unique(alpha, return_inverse=True)
        return special.gammaincinv(shapes, levels)[:, where]

    def run(engine: str, quantiles: Callable) -> pl.DataFrame:
        table = posterior(data, engine)
        bounds = quantiles(table["alpha"].to_numpy()) / table["beta"].to_numpy()
        return table.with_columns(**dict(zip(names, bounds)))

    def check(table: pl.DataFrame) -> None:
        np.testing.assert_allclose(table.sort("group")[names], ours[names], rtol=1e-10)

    return check, {
        "polars and scipy": [
            Variant("each distinct shape once", lambda: run("in-memory", distinct)),
            Variant("each distinct shape once, streaming", lambda: run("streaming", distinct)),
            Variant("every group, on threads", lambda: run("in-memory", each)),
        ]
    }


def forecasts(folder: Path) -> Row:
    data, ours = load(folder / "data"), load(folder / "ours")
    groups = posterior(data)

    def run(size: int) -> list:
        rows = data.select("group", "exposure").join(groups, "group", maintain_order="left")
        alpha, beta, exposure = (rows[name].to_numpy() for name in ("alpha", "beta", "exposure"))
        p = beta / (beta + exposure)
        return in_blocks(lambda some: stats.nbinom.ppf(TAILS, alpha[some], p[some]), len(p), size)

    def check(parts: list) -> None:
        np.testing.assert_array_equal(np.concatenate(parts, axis=1).T, ours["Lower", "Upper"])

    return check, {
        "scipy's nbinom.ppf": [
            Variant("blocks on threads", lambda: run(16384)),
            Variant("whole", lambda: run(len(data))),
        ]
    }


def shades(png: bytes) -> np.ndarray:
    """The mean place on the viridis scale, from 0 to 1, in each of 8 × 8 parts of the map."""
    pixels = image.imread(io.BytesIO(png))[..., :3]
    np.testing.assert_equal(pixels.shape, (600, 800, 3))
    distance, place = spatial.KDTree(colormaps["viridis"].colors).query(pixels)
    # The filters remove the lines across the map, which is the largest patch of the scale's colours.
    patches, _ = ndimage.label(ndimage.binary_closing(distance < 0.04, iterations=3))
    shade = ndimage.median_filter(place, 9) / 255
    shade = max((shade[box] for box in ndimage.find_objects(patches)), key=np.size)
    strips = np.array_split(shade, 8)
    return np.array([[part.mean() for part in np.array_split(s, 8, axis=1)] for s in strips])


def heat_map(folder: Path) -> Row:
    grid, bands = load(folder / "ours"), load(folder / "bands")
    x, y, z = (grid[name].to_numpy().reshape(len(bands), -1) for name in ("X", "Y", "Density"))
    ours = shades((folder / "ours.png").read_bytes())

    def draw(compression: int) -> bytes:
        page = figure.Figure(figsize=(8, 6), dpi=100)
        axes = page.add_subplot(title="Predictive density of y", xlabel="x", ylabel="y")
        # Our colours follow the root of the density.
        levels = z.max() * np.linspace(0, 1, 101) ** 2
        filled = axes.contourf(x, y, z, levels, norm=colors.PowerNorm(0.5))
        page.colorbar(filled, label="Density")
        axes.plot(bands["X"], bands["Prediction", "Lower", "Upper"], color="white", linewidth=0.9)
        png = io.BytesIO()
        page.savefig(png, format="png", pil_kwargs={"compress_level": compression})
        return png.getvalue()

    return lambda png: np.testing.assert_allclose(shades(png), ours, atol=0.05), {
        "matplotlib's contourf, 100 levels": [
            Variant("fastest compression", lambda: draw(1)),
            Variant("default compression", lambda: draw(6)),
        ]
    }
