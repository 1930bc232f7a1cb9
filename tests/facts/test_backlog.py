import queue
import threading

import numpy as np
import pytest

from storyscope.errors import StoryscopeError
from storyscope.services.jobs.backlog import Backlog, Urgency


def test_the_most_urgent_and_then_the_latest_request_goes_first():
    order, started, release, idle = [], threading.Event(), threading.Event(), threading.Event()

    def work(batch):
        started.set()
        release.wait()
        order.extend(batch.tolist())

    backlog = Backlog(10, work, batch=2, lanes=1, on_idle=idle.set)
    backlog.request(np.arange(10), Urgency.SOMETIME)
    started.wait()
    backlog.request(np.array([8, 9]), Urgency.NOW)
    backlog.request(np.array([4, 5]), Urgency.SOON)
    backlog.request(np.array([6, 7]), Urgency.SOON)
    release.set()
    idle.wait()
    assert order == [0, 1, 8, 9, 6, 7, 4, 5, 2, 3]


def test_a_pause_holds_back_all_but_what_is_wanted_now_or_waited_for():
    batches = queue.Queue()
    backlog = Backlog(6, lambda batch: batches.put(batch.tolist()), batch=2, lanes=1, on_idle=lambda: None)
    backlog.pause(3600)
    backlog.request(np.arange(6), Urgency.SOON)
    backlog.request(np.array([4, 5]), Urgency.NOW)
    assert batches.get(timeout=10) == [4, 5]
    backlog.finish(np.array([2, 3]), Urgency.SOMETIME, lambda share: None)
    assert batches.get(timeout=10) == [2, 3]
    assert batches.empty()
    backlog.pause(0.01)
    assert batches.get(timeout=10) == [0, 1]


def test_overlapping_waiters_do_each_item_once():
    done = []
    backlog = Backlog(500, lambda batch: done.extend(batch.tolist()), batch=7, lanes=2, on_idle=lambda: None)
    waiters = [
        threading.Thread(
            target=backlog.finish, args=(np.arange(first, 500), Urgency.SOON, lambda share: None)
        )
        for first in (0, 100, 200)
    ]
    for waiter in waiters:
        waiter.start()
    for waiter in waiters:
        waiter.join()
    assert sorted(done) == list(range(500))


def test_a_failure_reaches_the_waiter_and_the_work_is_tried_again():
    is_broken = True

    def work(batch):
        if is_broken:
            raise StoryscopeError("The disk is full.")

    backlog, items = Backlog(4, work, batch=2, lanes=1, on_idle=lambda: None), np.arange(4)
    with pytest.raises(StoryscopeError, match="disk is full"):
        backlog.finish(items, Urgency.NOW, lambda share: None)
    is_broken = False
    backlog.finish(items, Urgency.NOW, lambda share: None)
    assert backlog.is_done(items).all()


def test_a_closed_backlog_sends_its_waiters_away():
    backlog = Backlog(4, lambda batch: None, batch=2, lanes=1, on_idle=lambda: None)
    backlog.close()
    with pytest.raises(StoryscopeError, match="stopped"):
        backlog.finish(np.arange(4), Urgency.NOW, lambda share: None)
    assert not backlog.is_done(np.arange(4)).any()
