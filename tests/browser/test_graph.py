from itertools import combinations
from math import dist
from statistics import mean, median

import pytest
from playwright.sync_api import expect

from tests.browser.explorer import WEEK, centre

# In pixels, on a canvas about 740 wide.
BARELY_ON_AVERAGE, BARELY_AT_MOST = 25, 60


def moves(before, after):
    return [dist(centre(before[label]), centre(after[label])) for label in before.keys() & after.keys()]


def crossings(explorer):
    places = {label: complex(*centre(box)) for label, box in explorer.labels().items()}

    def parts(line, ends):
        a, b, c, d = (places[label] for label in (*line, *ends))
        return ((c - a) / (b - a)).imag * ((d - a) / (b - a)).imag < 0

    apart = [(one, other) for one, other in combinations(explorer.edges(), 2) if not set(one) & set(other)]
    return sum(parts(one, other) and parts(other, one) for one, other in apart)


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1920, 1080)])
def test_labels_fill_the_canvas_without_overlap(explorer, page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    explorer.open()
    canvas, drawn = (page.locator(part).bounding_box() for part in (".canvas", ".drawing"))
    assert len(explorer.labels()) >= 30
    for side in ("width", "height"):
        assert 0.8 * canvas[side] < drawn[side] <= canvas[side]
    assert explorer.overlapping_labels() == []
    explorer.open({"from": "2024-03-04", "to": "2024-03-30", "theta1": 1, "theta2": 1, "limit": 300})
    assert len(explorer.labels()) > 100
    assert explorer.overlapping_labels() == []


def test_nodes_that_stay_barely_move_while_the_window_is_dragged(explorer, page):
    explorer.open(WEEK)
    before = explorer.labels()
    newcomers = 0
    page.locator(".grip-both").focus()
    for _ in range(5):
        page.keyboard.down("ArrowRight")
        after = explorer.labels()
        assert mean(moves(before, after)) < BARELY_ON_AVERAGE
        assert max(moves(before, after)) < BARELY_AT_MOST
        newcomers += len(after.keys() - before.keys())
        before = after
    assert newcomers > 10


def test_steps_keep_most_nodes_in_place_and_leave_no_knot(explorer, page):
    explorer.open(WEEK)
    before, typical = explorer.labels(), []
    for _ in range(8):
        explorer.button("Step forward").click()
        after = explorer.labels()
        typical.append(median(moves(before, after)))
        assert explorer.overlapping_labels() == []
        before = after
    assert median(typical) < BARELY_ON_AVERAGE
    stepped = crossings(explorer)
    explorer.button("Tidy").click()
    assert stepped <= 2 * crossings(explorer) + len(explorer.edges()) / 3


def test_thresholds_filter_and_return_to_automatic(explorer, page):
    explorer.open(WEEK)
    automatic = explorer.graph(WEEK)
    page.locator("#theta1").press("ArrowRight")
    stricter = {**WEEK, "theta1": automatic["theta1"] + 1}
    expect(page.locator("[for=theta1]")).to_have_text(f"At least {stricter['theta1']} mentions together (θ1)")
    explorer.assert_draws(stricter)
    assert explorer.graph(stricter)["passing"] < automatic["passing"]
    page.locator("#theta2").press("End")
    theta2 = float(explorer.query()["theta2"][0])
    assert automatic["theta2"] < theta2 <= automatic["ceiling"]
    explorer.assert_draws({**stricter, "theta2": theta2})
    explorer.button("Auto θ1").click()
    explorer.button("Auto θ2").click()
    explorer.assert_draws(WEEK)


@pytest.mark.parametrize(("threshold", "symbol"), [("theta1", "θ1"), ("theta2", "θ2")])
def test_empty_graph_offers_the_change_that_fills_it(explorer, threshold, symbol):
    explorer.open({**WEEK, threshold: 5000})
    assert explorer.edges() == []
    explorer.button(f"Set {symbol} to suit this window").click()
    explorer.assert_draws(WEEK)


def test_more_edges_and_another_scheme(explorer, page):
    query = {**WEEK, "theta1": 1}
    explorer.open(query)
    graph = explorer.graph(query)
    expect(page.locator(".shown")).to_contain_text(
        f"{len(graph['edges'])} of {graph['passing']:,} edges shown"
    )
    explorer.button("More edges").click()
    explorer.assert_draws({**query, "limit": 100})
    stroke = page.locator(".edge .stroke").first
    colour = stroke.evaluate("line => getComputedStyle(line).stroke")
    page.get_by_label("Colour scheme").select_option(label="Colour-blind safe")
    expect(stroke).not_to_have_css("stroke", colour)


def test_node_drag_zoom_and_tidy(explorer, page):
    explorer.open(WEEK)
    laid_out = explorer.labels()
    (label, box), (_, other) = list(laid_out.items())[:2]
    (x, y), (to_x, to_y) = centre(box), centre(other)
    explorer.pull(".node >> nth=0", to_x - x, to_y - y)
    assert dist(centre(explorer.labels()[label]), (to_x, to_y)) < 2
    assert explorer.overlapping_labels() == []
    assert "track" not in explorer.query()
    explorer.button("Zoom in").click()
    assert explorer.labels()[label]["width"] == pytest.approx(1.4 * box["width"], rel=0.03)
    explorer.button("Tidy").click()
    assert dist(centre(explorer.labels()[label]), (x, y)) < 1
