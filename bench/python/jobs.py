"""Times a peer with its default settings on all cores; without arguments, names versions.

Prints the peer, its variant, the runs, the median seconds from a data frame to a fitted model, and
the mean squared error of the held-out rows, between tabs.
"""

import logging
import multiprocessing
import os
import statistics
import sys
import time
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

import columns

CORES = os.cpu_count()
# A run of more seconds gains little from warming up, and is not repeated.
LONG = 10


class Peer(NamedTuple):
    name: str
    variant: str
    fit: Callable[[], Any]
    errors: Callable[[Any], np.ndarray]


def table_peer(
    name: str, data: pd.DataFrame, new: pd.DataFrame, regressor: type, classifier: type, **settings
) -> Peer:
    yes_no = "churned" in data
    y, observed = (rows.pop("churned" if yes_no else "outcome") for rows in (data, new))
    model = classifier if yes_no else regressor
    return Peer(
        name,
        model.__name__,
        lambda: model(**settings).fit(data, y),
        lambda fit: observed - (fit.predict_proba(new)[:, 1] if yes_no else fit.predict(new)),
    )


def catboost(data: pd.DataFrame, new: pd.DataFrame) -> Peer:
    from catboost import CatBoostClassifier, CatBoostRegressor

    settings = {"cat_features": ["c1", "c2"], "silent": True, "allow_writing_files": False}
    return table_peer("CatBoost", data, new, CatBoostRegressor, CatBoostClassifier, **settings)


def ebm(data: pd.DataFrame, new: pd.DataFrame) -> Peer:
    from interpret.glassbox import ExplainableBoostingClassifier, ExplainableBoostingRegressor

    models = ExplainableBoostingRegressor, ExplainableBoostingClassifier
    return table_peer("EBM", data, new, *models, n_jobs=CORES)


def as_series(rows: pd.DataFrame, date: str, y: str) -> pd.DataFrame:
    series = {"unique_id": rows["group"], "ds": pd.to_datetime(rows[date]), "y": rows[y]}
    return pd.DataFrame(series).sort_values(["unique_id", "ds"], ignore_index=True)


def auto_ets(data: pd.DataFrame, new: pd.DataFrame) -> Peer:
    from statsforecast import StatsForecast
    from statsforecast.models import AutoETS

    data, new = (as_series(rows, "month", "monthly") for rows in (data, new))

    def errors(fit: StatsForecast) -> np.ndarray:
        both = new.merge(fit.predict(new["ds"].nunique()), "left", ["unique_id", "ds"])
        return both["y"] - both["AutoETS"]

    return Peer(
        "AutoETS",
        "a process for each core",
        lambda: StatsForecast([AutoETS(season_length=12)], freq="MS", n_jobs=CORES).fit(data),
        errors,
    )


def fit_prophet(rows: pd.DataFrame) -> Any:
    from prophet import Prophet

    return Prophet().fit(rows)


def prophet(data: pd.DataFrame, new: pd.DataFrame) -> Peer:
    logging.disable(logging.ERROR)
    data, new = (
        [series for _, series in as_series(rows, "day", "daily").groupby("unique_id")]
        for rows in (data, new)
    )
    pool = multiprocessing.Pool(CORES)
    pool.map(fit_prophet, data[: 2 * CORES], 1)
    return Peer(
        "Prophet",
        "a running process for each core",
        lambda: pool.map(fit_prophet, data),
        lambda fits: np.concatenate(
            [rows["y"].to_numpy() - fit.predict(rows)["yhat"] for fit, rows in zip(fits, new)]
        ),
    )


def main(name: str, folder: str) -> None:
    tables = (pd.DataFrame(columns.read(Path(folder, each))) for each in ("data", "held-out"))
    peer = globals()[name.replace("-", "_")](*tables)
    times: list[float] = []
    while len(times) < 4 and sum(times) < LONG:
        start = time.perf_counter()
        fit = peer.fit()
        times.append(time.perf_counter() - start)
    warm = times[1:] or times
    error = np.mean(np.square(np.asarray(peer.errors(fit))))
    print(peer.name, peer.variant, len(warm), statistics.median(warm), error, sep="\t")


if __name__ == "__main__":
    if len(sys.argv) == 1:
        names = "catboost", "interpret-core", "statsforecast", "prophet"
        print(", ".join(f"{name} {version(name)}" for name in names) + ".")
    else:
        main(*sys.argv[1:])
