"""Compare `leaven evaluate` with scikit-learn: the `linear` learner's scores, and the time of the whole command.

    npm run build && python bench/evaluate/compare.py DATA/sst2 DATA/trec ...

Each folder holds a train.jsonl of {"text", "label"}, or of {"text", "labels"}, which is scored but not timed.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from sklearn.metrics import f1_score
from sklearn.preprocessing import MultiLabelBinarizer

from linear_in_sklearn import probabilities, tokens

HERE = Path(__file__).resolve().parent
LEAVEN = ["node", HERE.parents[1] / "dist" / "cli.js"]
# More threads only add to scikit-learn's CPU time on problems this small.
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def run(*command):
    """The command's JSON output, and its CPU seconds."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(command, capture_output=True, text=True, env=ONE_THREAD)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode:
        raise SystemExit(done.stderr)
    return json.loads(done.stdout), after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def save(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return path


def compare_scores(train, later, folder):
    """Macro-F1 at untuned thresholds, from leaven and from scikit-learn, on the rows that follow the training rows."""
    seen = {tuple(tokens(row["text"])) for row in train}
    test = [row for row in later if tuple(tokens(row["text"])) not in seen]
    files = save(folder / "train.jsonl", train), "--test", save(folder / "test.jsonl", test)
    ours = run(*LEAVEN, "evaluate", *files, "-n", "0", "--runs", "2", "--no-curve", "--json")[0]

    multi_label = "labels" in train[0]
    indicator = MultiLabelBinarizer().fit_transform(row["labels"] if multi_label else [row["label"]] for row in train + test)
    known, truth = indicator[: len(train)], indicator[len(train) :]
    chances = probabilities([row["text"] for row in train], known, [row["text"] for row in test], multi_label, exact=True)
    if multi_label:
        theirs = f1_score(truth, chances > 0.5, labels=truth.any(axis=0).nonzero()[0], average="macro")
    else:
        theirs = f1_score(truth.argmax(axis=1), chances.argmax(axis=1), labels=truth.any(axis=0).nonzero()[0], average="macro")
    return f"{ours['arms']['originals']['untunedMacroF1']:.2f} | {100 * theirs:.2f}"


def compare_times(folder):
    """Whole processes, each the quickest of its tries. scikit-learn's side needs one call of `augment` first."""
    train, more = folder / "train.jsonl", folder / "more.jsonl"
    commands = (
        [*LEAVEN, "evaluate", train, "--json"],
        [*LEAVEN, "augment", train, "-o", more, "--provenance", "--no-run", "--json"],
        [sys.executable, HERE / "protocol_in_sklearn.py", more],
    )
    tries = [[run(*command) for command in commands] for _ in range(args.tries)]
    (ours, our_time), (_, making), (theirs, their_time) = (min(own, key=lambda one: one[1]) for own in zip(*tries))
    times = f"{our_time:.1f} | {making:.1f} + {their_time:.1f} | {(making + their_time) / our_time:.1f}×"
    return f"{ours['gain']:+.1f} | {theirs['gain']:+.1f} | {times}"


parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("data", nargs="+", type=Path)
parser.add_argument("--rows", type=int, default=2000)
parser.add_argument("--tries", type=int, default=1)
args = parser.parse_args()

print("| Set | F1, leaven | F1, sklearn | Gain, leaven | Gain, sklearn | CPU s, leaven | CPU s, augment + sklearn | Ratio |")
for data in args.data:
    with (data / "train.jsonl").open(encoding="utf-8") as lines, tempfile.TemporaryDirectory() as name:
        rows = [json.loads(line) for line in lines]
        scores = compare_scores(rows[: args.rows], rows[args.rows : args.rows + 3000], Path(name))
        print(f"| {data.name} | {scores} | {'' if 'labels' in rows[0] else compare_times(Path(name))} |", flush=True)
