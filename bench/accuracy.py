"""Measures the regression's accuracy beside its peers, through ./bayes-nodes.

usage: accuracy.py [NIST_FOLDER]

Prints the coverage and the held-out log density of the default settings and of BayesianRidge. With
a folder of NIST's polynomial problems (nist-NAME.csv with x and y, and nist-NAME-certified.csv with
an estimate column), it also prints the correct digits of the flat prior, numpy and statsmodels.
"""
import subprocess
import sys
import tempfile
import warnings
from pathlib import Path

import numpy as np
import polars as pl
from sklearn.linear_model import BayesianRidge

COMMAND = Path(__file__).resolve().parent.parent / "bayes-nodes"
CURVES, NEW_POINTS = 900, 40


def run(folder: str, *arguments: object) -> None:
    subprocess.run([COMMAND, *map(str, arguments), "--out", "out"], cwd=folder, check=True, capture_output=True)


def curve(kind: int, random: np.random.Generator):
    a, b, c = random.normal(), random.random(), random.normal(size=random.integers(2, 8))
    return [
        lambda x: np.sin(2 * np.pi * (0.3 + 2 * b) * x + 3 * a),
        lambda x: a * x,
        lambda x: np.exp(3 * a * (x - 0.5) - 1.5 * abs(a)),
        lambda x: np.tanh(10 * (x - b)),
        lambda x: np.polynomial.legendre.legval(2 * x - 1, c),
        lambda x: np.polyval(c[:4], 2 * x - 1),
        lambda x: 1 / (1 + 25 * (2 * x - 1) ** 2),
        lambda x: np.log(x + 0.05) / 2,
        lambda x: np.sqrt(x + b),
    ][kind % 9]


def ridge(x, y, new_x, new_y, degree):
    powers = np.vander(x, degree + 1)[:, :-1]
    centre, spread = powers.mean(0), powers.std(0)
    model = BayesianRidge().fit((powers - centre) / spread, y)
    mean, sd = model.predict((np.vander(new_x, degree + 1)[:, :-1] - centre) / spread, return_std=True)
    z = (new_y - mean) / sd
    return np.mean(abs(z) < 1.959964), np.mean(-z * z / 2 - np.log(sd * np.sqrt(2 * np.pi)))


def calibration(rows: int) -> str:
    random = np.random.default_rng(1000 + rows)
    train, test, peers = [], [], []
    for group in range(CURVES):
        truth, noise = curve(group, random), 0.02 * 25 ** random.random()
        x = random.random(rows)
        new_x = random.uniform(x.min(), x.max(), NEW_POINTS)
        y, new_y = (truth(at) + noise * random.normal(size=len(at)) for at in (x, new_x))
        train.append(pl.DataFrame({"g": group, "x": x, "y": y}))
        test.append(pl.DataFrame({"g": group, "x": new_x, "y": new_y}))
        peers.append([ridge(x, y, new_x, new_y, degree) for degree in (3, 9)])
    with tempfile.TemporaryDirectory() as folder:
        pl.concat(train).write_csv(f"{folder}/train.csv")
        pl.concat(test).write_csv(f"{folder}/test.csv")
        run(folder, "regression", "train.csv", "--x", "x", "--y", "y", "--group", "g", "--shape", "polynomial", "--no-plot")
        run(folder, "predict", "out/posterior.csv", "test.csv", "--observed", "y")
        scored = pl.read_csv(f"{folder}/out/predictions.csv", infer_schema_length=None)
    ours = scored["y"].is_between(scored["Lower"], scored["Upper"]).mean(), scored["Log Density"].mean()
    return f"| {rows} | " + " | ".join(f"{c:.1%}, {d:.2f}" for c, d in [ours, *np.mean(peers, 0)]) + " |"


def digits(certified_file: Path) -> str:
    import statsmodels.api as sm

    name = certified_file.name.split("-")[1]
    data_file = certified_file.with_name(f"nist-{name}.csv").resolve()
    certified = pl.read_csv(certified_file)["estimate"].to_numpy()
    x, y = (pl.read_csv(data_file, infer_schema_length=None)[column].to_numpy().astype(float) for column in "xy")
    degree = len(certified) - 1
    with tempfile.TemporaryDirectory() as folder:
        run(folder, "regression", data_file, "--x", "x", "--y", "y", "--degree", degree, "--prior", "flat", "--no-plot")
        ours = pl.read_csv(f"{folder}/out/coefficients.csv")["Mean"].to_numpy()
    powers = np.vander(x, degree + 1, increasing=True)

    def best(*estimates):
        return max(-np.log10(max(1e-15, np.max(abs(e / certified - 1)))) for e in estimates)

    polyfit = best(np.polyfit(x, y, degree)[::-1])
    statsmodels = best(*(sm.OLS(y, powers).fit(method=method).params for method in ("pinv", "qr")))
    return f"| {name.capitalize()} | {best(ours):.1f} | {polyfit:.1f} | {statsmodels:.1f} |"


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if len(sys.argv) > 1:
        print("| Problem | Flat prior | numpy polyfit | statsmodels |\n|---|---|---|---|")
        for file in sorted(Path(sys.argv[1]).glob("nist-*-certified.csv")):
            print(digits(file), flush=True)
    print("\n| Rows | Automatic | BayesianRidge, degree 3 | BayesianRidge, degree 9 |\n|---|---|---|---|")
    for count in (6, 10, 30, 200):
        print(calibration(count), flush=True)
