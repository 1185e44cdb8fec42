"""leaven's `linear` learner in scikit-learn: the same features, penalty and class weights."""

import re
import unicodedata

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression

TOTAL_COST = 50_000
HAN = "\u3400-\u9fff"
EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
TOKEN = re.compile(rf"[^\W{HAN}]+|[{HAN}{EMOJI}?!]")
ARABIC = str.maketrans("آأإٱىة؟", "اااايه?", "".join(map(chr, [0x640, 0x670, *range(0x64B, 0x660)])))


def tokens(text):
    """As src/learners/linear/tokenize.ts, for Latin, Chinese and Arabic text."""
    return TOKEN.findall((text if text.isascii() else unicodedata.normalize("NFKC", text).translate(ARABIC)).lower())


def probabilities(texts, indicator, asked, multi_label, exact=False):
    """One row for each text in `asked` and one column for each class. `exact` trains well past the default tolerance."""
    vectorizer = TfidfVectorizer(analyzer=terms, sublinear_tf=True)
    distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
    train = vectorizer.fit_transform(distinct)[[distinct[text] for text in texts]]
    held_out = vectorizer.transform(asked)

    def fit(labels):
        model = LogisticRegression(
            C=TOTAL_COST / len(texts), class_weight="balanced", fit_intercept=False, max_iter=5000, tol=1e-8 if exact else 1e-4
        )
        return model.fit(train, labels)

    result = np.zeros((len(asked), indicator.shape[1]))
    if multi_label:
        for label in np.flatnonzero(indicator.any(axis=0)):
            result[:, label] = fit(indicator[:, label]).predict_proba(held_out)[:, 1]
    else:
        model = fit(indicator.argmax(axis=1))
        result[:, model.classes_] = model.predict_proba(held_out)
    return result


def terms(text):
    words = tokens(text)
    return words + [f"{first} {second}" for first, second in zip(words, words[1:])]
