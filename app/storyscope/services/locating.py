"""What a user calls a story: a name in the library, or the path of a file or folder."""

from collections.abc import Sequence
from pathlib import Path

from storyscope.errors import NotFoundError, SourceError
from storyscope.model.article import ImportReport
from storyscope.model.progress import Progress
from storyscope.services.naming import name_from
from storyscope.services.story import Story
from storyscope.services.workspace import LOOSE_FOLDER, Workspace
from storyscope.sources.harvest import ChoiceNeededError


def locate(
    workspace: Workspace, story: str, progress: Progress
) -> tuple[Workspace, str, ImportReport | None]:
    """Where to find `story`, a stored name or else a path; and how a path was read."""
    try:
        return workspace, workspace.stored(story).name, None
    except NotFoundError as error:
        path = Path(story)
        if not (story and path.exists()):
            raise NotFoundError(f"{error} There is no such file or folder either.") from None
    # Imported late, so that a question to a stored story does without the readers of files.
    from storyscope.services.importing import ImportOptions
    from storyscope.services.loose_files import analyse

    try:
        return analyse(workspace, [path], ImportOptions(), progress)
    except ChoiceNeededError as error:
        raise SourceError(f"{error} This is an option of `storyscope import`.") from error


def title_of(story: Story, inputs: Sequence[Path]) -> str:
    """A story outside the library goes by the name of the first path that it was read from."""
    if not story.workspace.settings.home.parent.match(str(LOOSE_FOLDER)):
        return story.stored.name
    return name_from(inputs[0]) if inputs else "Story"
