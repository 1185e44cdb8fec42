"""Both sides of leaven's file protocol, for a trainer written in Python. See docs/learners.md."""

import json
import sys
from pathlib import Path

import numpy as np


class Job:
    """One training job, read from the folder that leaven passes as the last argument."""

    def __init__(self, folder):
        self.folder = Path(folder)
        job = json.loads((self.folder / "job.json").read_text(encoding="utf-8"))
        if job["protocol"] != 1:
            sys.exit(f"This trainer knows protocol 1, but leaven sent {job['protocol']}.")
        self.classes = job["classes"]
        self.multi_label = job["multi_label"]
        self.originals = job["originals"]
        self.budget_rows = job["budget_rows"]
        self.seed = job["seed"]

        train = self._read("train.jsonl")
        self.train_texts = [row["text"] for row in train]
        # A row for each text and a column for each class, holding 0 or 1.
        self.targets = np.array([[name in row["labels"] for name in self.classes] for row in train], dtype=int)
        self.predict_texts = [row["text"] for row in self._read("predict.jsonl")]

    def _read(self, name):
        with open(self.folder / name, encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def finish(self, predict):
        """Writes the results. `predict` maps a list of texts to an array with a column for each class."""
        with open(self.folder / "predictions.jsonl", "w", encoding="utf-8") as lines:
            for row in predict(self.predict_texts):
                print(json.dumps(row.tolist()), file=lines)

        fitted = predict(self.train_texts[: self.originals])
        truth = self.targets[: self.originals] == 1
        given_to_truth = np.where(truth, fitted, 1 - fitted) if self.multi_label else fitted[truth]
        loss = -np.log(np.maximum(given_to_truth, 1e-15)).mean()
        (self.folder / "summary.json").write_text(json.dumps({"training_loss": float(loss)}), encoding="utf-8")
