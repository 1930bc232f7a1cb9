"""What several steps need to know about the forms as written, worked out once."""

import hashlib
from dataclasses import dataclass

import numpy as np

from storyscope.analysis.terms.forms import among, flag, is_figure, is_word
from storyscope.model.arrays import Flags, Hashes
from storyscope.model.language import Language, plain


@dataclass(frozen=True)
class Spellings:
    """Per form."""

    is_word: Flags
    is_figure: Flags
    is_stop: Flags
    # They depend on the plain spelling alone, so they are the same in any story.
    hashes: Hashes

    @classmethod
    def of(cls, forms: list[str], language: Language) -> "Spellings":
        plain_forms = [plain(form) for form in forms]
        digests = b"".join(hashlib.blake2b(form.encode(), digest_size=8).digest() for form in plain_forms)
        return cls(
            is_word=flag(forms, is_word),
            is_figure=flag(forms, is_figure),
            is_stop=among(plain_forms, language.stop_words),
            hashes=np.frombuffer(digests, dtype="<u8"),
        )
