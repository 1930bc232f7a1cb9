"""What made an export, so that it can be made again."""

import json
from dataclasses import dataclass


@dataclass(frozen=True)
class Provenance:
    story: str
    # Named as the command line's options.
    parameters: dict[str, object]
    version: str
    # Changes with the articles, the edits of terms and the code that analyses them.
    story_version: str

    @property
    def sentence(self) -> str:
        options = (
            f"{name} {json.dumps(value, ensure_ascii=False)}" for name, value in self.parameters.items()
        )
        return (
            f"Made with Storyscope {self.version}. Parameters: {', '.join(options)}. "
            f"Story version: {self.story_version}."
        )

    def as_text(self) -> dict[str, str]:
        """For formats whose values are flat."""
        return {**vars(self), "parameters": json.dumps(self.parameters, ensure_ascii=False)}
