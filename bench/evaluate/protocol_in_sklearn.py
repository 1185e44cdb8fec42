"""The default protocol of `leaven evaluate` in scikit-learn, for timing.

    python protocol_in_sklearn.py MORE.jsonl

MORE.jsonl comes from `leaven augment --provenance`. So this side's new rows are made once, while leaven makes them again
in every fold. It also skips the precision curves and the search for duplicates and mislabelled rows.
"""

import json
import sys

import numpy as np
from scipy import stats
from sklearn import metrics
from sklearn.model_selection import RepeatedStratifiedKFold

from linear_in_sklearn import probabilities

FOLDS, REPEATS, SWEEPS = 5, 3, 10


def predict_in_shares(chances, shares):
    logs = np.log(np.maximum(chances, 1e-15))
    logs -= logs.mean(axis=0)
    quotas = np.round(shares * len(logs))
    for _ in range(SWEEPS):
        for k, share in enumerate(shares):
            own = logs[:, k].copy()
            logs[:, k] = -np.inf
            logs[:, k] = own - np.quantile(own - logs.max(axis=1), 1 - share)
        if np.abs(np.bincount(logs.argmax(axis=1), minlength=len(shares)) - quotas).max() <= 1:
            break
    return logs.argmax(axis=1)


with open(sys.argv[1], encoding="utf-8") as lines:
    rows = [json.loads(line) for line in lines]
texts = np.array([row["text"] for row in rows], dtype=object)
classes, labels = np.unique([row["label"] for row in rows], return_inverse=True)
originals = np.flatnonzero([not row["aug_method"] for row in rows])
parents = np.array([originals[row["aug_source"] - 1] if row["aug_method"] else -1 for row in rows])
shares = np.bincount(labels[originals]) / len(originals)
one_hot = np.eye(len(classes), dtype=bool)


def macro_f1(train, held_out, is_arm):
    """Also works out the other figures that leaven reports: the losses, and for an arm the other scores."""
    real = np.intersect1d(train, originals)
    asked = list(texts[held_out]) + list(texts[real])
    chances, fitted = np.split(probabilities(list(texts[train]), one_hot[labels[train]], asked, False), [len(held_out)])
    truth, present = labels[held_out], np.unique(labels[held_out])
    metrics.log_loss(truth, chances, labels=range(len(classes)))
    metrics.log_loss(labels[real], fitted, labels=range(len(classes)))
    if is_arm:
        metrics.precision_recall_fscore_support(truth, chances.argmax(axis=1), labels=present, zero_division=0)
    predicted = predict_in_shares(chances, shares)
    return 100 * metrics.precision_recall_fscore_support(truth, predicted, labels=present, zero_division=0)[2].mean()


random = np.random.default_rng(1)
scores = []
for train, held_out in RepeatedStratifiedKFold(n_splits=FOLDS, n_repeats=REPEATS, random_state=1).split(originals, labels[originals]):
    train, held_out = originals[train], originals[held_out]
    added = np.flatnonzero(np.isin(parents, train))
    copies = [np.resize(train[labels[train] == k], count) for k, count in enumerate(np.bincount(labels[added]))]
    arms = [train, np.concatenate([train, *copies]), np.concatenate([train, added])]
    curve = [random.permutation(train)[: len(train) // part] for part in (8, 4, 2)]
    scores.append([macro_f1(chosen, held_out, at < len(arms)) for at, chosen in enumerate(arms + curve)])

scores = np.array(scores)
gains = scores[:, 2] - scores[:, scores[:, :2].mean(axis=0).argmax()]
error = np.sqrt((1 / len(gains) + 1 / (FOLDS - 1)) * gains.var(ddof=1))
print(json.dumps({"gain": gains.mean(), "interval": stats.t.interval(0.95, len(gains) - 1, gains.mean(), error)}))
