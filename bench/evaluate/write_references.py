"""Write the fixed cases that the tests compare leaven with, and scikit-learn's and SciPy's results for them.

    python bench/evaluate/write_references.py && npx biome format --write src/metrics src/learners/linear
"""

import json
from pathlib import Path

import numpy as np
import scipy
import sklearn
from scipy import stats
from sklearn import metrics

from linear_in_sklearn import probabilities

SOURCE = Path(__file__).resolve().parents[2] / "src"
VERSIONS = f"scikit-learn {sklearn.__version__}, SciPy {scipy.__version__}"
RECALLS = [0, 25, 50, 80, 100]
random = np.random.default_rng(7)


def digits(indicator):
    """One word for each row, made of its class numbers, or `-` for none."""
    return " ".join("".join(map(str, np.flatnonzero(row))) or "-" for row in indicator)


def scores(truth, predicted, labels, average):
    figures = metrics.precision_recall_fscore_support(truth, predicted, labels=labels, average=average, zero_division=0)
    return (100 * np.array(figures[:3]).T).tolist()


def metric_case(multi_label):
    """Class 3 is never predicted, class 4 never occurs, and rounding makes ties."""
    rows, classes = 40, 5
    if multi_label:
        truth = random.random((rows, classes)) < [0.5, 0.3, 0.2, 0.1, 0]
        chances = np.round(0.1 + 0.6 * random.random((rows, classes)) + 0.2 * truth, 1) * [1, 1, 1, 0.5, 1]
        predicted = chances > 0.5
        actual, guessed, loss = truth, predicted, metrics.log_loss(truth.ravel(), chances.ravel())
    else:
        actual = random.choice(classes, rows, p=[0.5, 0.25, 0.15, 0.1, 0])
        truth = np.eye(classes, dtype=bool)[actual]
        chances = (1 + random.multinomial(15, [0.25, 0.25, 0.25, 0, 0.25], rows)) / 25 + 0.1 * truth
        chances[:, :2] += 0.05
        chances = chances.round(2)
        guessed = chances.argmax(axis=1)
        predicted, loss = np.eye(classes, dtype=bool)[guessed], metrics.log_loss(actual, chances, labels=range(classes))
    present = [0, 1, 2, 3]
    curves = [metrics.precision_recall_curve(truth[:, k], chances[:, k]) for k in present]
    return {
        "multiLabel": multi_label,
        "truth": digits(truth),
        "predicted": digits(predicted),
        "probabilities": chances.ravel().tolist(),
        "accuracy": 100 * metrics.accuracy_score(actual, guessed),
        "hammingLoss": 100 * metrics.hamming_loss(actual, guessed),
        **{average: scores(actual, guessed, present, average) for average in ("macro", "micro", "weighted")},
        "perClass": scores(actual, guessed, present, None),
        "crossEntropy": loss,
        "averagePrecision": [100 * metrics.average_precision_score(truth[:, k], chances[:, k]) for k in present],
        # The last point is scikit-learn's own (precision 1, recall 0), which no threshold reaches.
        "bestPrecision": [[100 * p[:-1][r[:-1] >= at / 100].max() for at in RECALLS] for p, r, _ in curves],
    }


def t_case(size, shift):
    differences = random.normal(shift, 1, size).round(2)
    plain = stats.ttest_rel(differences, np.zeros(size))
    error = np.sqrt((1 / size + 1 / 4) * differences.var(ddof=1))
    other = random.normal(0, 2, 30)
    welch = stats.ttest_ind(differences, other - other.mean(), equal_var=False)
    return {
        "differences": differences.tolist(),
        "plain": [plain.pvalue, *plain.confidence_interval()],
        "corrected": [
            2 * stats.t.sf(abs(differences.mean()) / error, size - 1),
            *stats.t.interval(0.95, size - 1, differences.mean(), error),
        ],
        "second": {"standardError": stats.sem(other), "freedom": 29},
        "welch": [welch.pvalue, *welch.confidence_interval()],
    }


def bootstrap_case():
    truth = random.choice(3, 300, p=[0.5, 0.3, 0.2])
    second = np.where(random.random(300) < 0.6, truth, random.choice(3, 300))
    first = np.where(random.random(300) < 0.3, np.where(random.random(300) < 0.8, truth, 0), second)

    def gain(actual, a, b):
        return 100 * (metrics.f1_score(actual, a, average="macro") - metrics.f1_score(actual, b, average="macro"))

    result = stats.bootstrap((truth, first, second), gain, paired=True, vectorized=False, method="percentile", rng=1)
    return {
        **{name: " ".join(map(str, rows)) for name, rows in (("truth", truth), ("first", first), ("second", second))},
        "standardError": result.standard_error,
        "interval": list(result.confidence_interval),
    }


def linear_case(classes, multi_label):
    """Letters stand for words. The last rows repeat the first, as plain copies do."""
    if multi_label:
        truth = random.random((48, classes)) < 0.4
    else:
        truth = np.eye(classes, dtype=bool)[random.choice(classes, 48, p=random.dirichlet([4] * classes))]
    leanings = [1 + 6 * np.resize(row, 26) for row in truth]
    texts = [" ".join(random.choice(list("abcdefghijklmnopqrstuvwxyz"), 7, p=w / w.sum())) for w in leanings]
    train = [*range(40), *range(6)]
    return {
        "multiLabel": multi_label,
        "classes": classes,
        "train": ",".join(texts[row] for row in train),
        "labels": digits(truth[train]),
        "predict": ",".join(texts[40:]),
        "probabilities": probabilities([texts[row] for row in train], truth[train], texts[40:], multi_label, exact=True)
        .round(4)
        .ravel()
        .tolist(),
    }


def write(path, cases):
    (SOURCE / path).write_text(json.dumps({"versions": VERSIONS, **cases}) + "\n")


write(
    "metrics/reference.json",
    {
        "recalls": RECALLS,
        "metrics": [metric_case(False), metric_case(True)],
        "tTests": [t_case(2, 0.5), t_case(5, -1), t_case(15, 2)],
        "bootstrap": bootstrap_case(),
    },
)
write("learners/linear/reference.json", {"cases": [linear_case(2, False), linear_case(4, False), linear_case(3, True)]})
