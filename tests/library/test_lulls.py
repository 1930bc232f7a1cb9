from storyscope.services.jobs import lulls


class Clock:
    def __init__(self, while_asleep):
        self.now, self._while_asleep = 100.0, while_asleep

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds
        self._while_asleep()


def test_work_waits_for_a_lull_but_not_for_ever(monkeypatch):
    marks, moves = lulls.Lulls(), iter(range(3))
    clock = Clock(lambda: next(moves, None) is not None and marks.interrupt())
    monkeypatch.setattr(lulls, "time", clock)
    wait = marks.waiter()
    wait()
    assert clock.now == 100
    marks.interrupt()
    wait()
    assert clock.now == 101

    moves = iter(range(10**6))
    marks.interrupt()
    wait()
    assert clock.now == 130
