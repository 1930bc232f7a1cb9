import threading
import weakref

from storyscope.services.built_once import built_once
from storyscope.services.scopes import narrow
from tests.support import story_of


def test_stories_that_make_room_give_their_memory_back(workspace, sample_articles):
    corpora = []
    for number in range(6):
        story = story_of(workspace, sample_articles[number : number + 2], f"story {number}")
        assert narrow(story, "the").whole is story
        corpora.append(weakref.ref(story.corpus))
    assert [corpus() is not None for corpus in corpora] == [False] * 2 + [True] * 4


def test_a_value_is_built_once_and_holds_up_no_other_object():
    started, release, builds = threading.Event(), threading.Event(), []

    class Owner:
        @built_once
        def value(self):
            builds.append(self)
            if self is slow:
                started.set()
                assert release.wait(30)
            return len(builds)

    slow, quick = Owner(), Owner()
    threads = [threading.Thread(target=lambda: slow.value) for _ in range(3)]
    for thread in threads:
        thread.start()
    started.wait()
    assert quick.value == 2
    release.set()
    for thread in threads:
        thread.join()
    assert builds == [slow, quick]
