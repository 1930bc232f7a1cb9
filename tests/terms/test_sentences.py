import textwrap
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from storyscope.text.tokenizer import read_articles, token_spans, tokenize

SENTENCES = [
    "The ferry from Port Alder sank at 4.30 a.m. on Tuesday with 31 people aboard.",
    "Capt. J. R. Moss and Dr. Ada Finch of Alder Lines Inc. told the U.S. Coast Guard about it.",
    '"Why did nobody call?" asked one survivor.',
    "She was taken to No. 4 Quay Street by Mayor Tom Reed and Senator Una Vale of the Harbour Party.",
    "The company is based in the U.S.",
    "It lost $3.5 million in 2023.",
    '"We are sorry."',
    "Divers will return in May.",
]
REPORT = (
    "The ferry sank off the pier on Tuesday. Divers reached the wreck a day later and found its log book."
)


def read(text, title=""):
    return read_articles([SimpleNamespace(id="a", title=title, text=text)], "en")


def split(text):
    return [text[start:stop] for start, stop in read(text).sentence_spans]


def prose(text):
    return [one for one, is_part in zip(split(text), read(text).is_page_part, strict=True) if not is_part]


@pytest.mark.parametrize("gap", [" ", "  ", "\n", " \n\n  ", "\xa0"])
def test_sentences_split_whatever_stands_between_them(gap):
    assert split(gap + gap.join(SENTENCES) + gap) == SENTENCES


@pytest.mark.parametrize("width", range(30, 90, 7))
def test_hard_wrapped_lines_are_joined_but_a_heading_is_not(width):
    paragraphs = ["Ferry sinks", " ".join(SENTENCES[:4]), " ".join(SENTENCES[4:])]
    text = "\n".join(textwrap.fill(paragraph, width) for paragraph in paragraphs)
    assert [" ".join(one.split()) for one in split(text)] == ["Ferry sinks", *SENTENCES]


@pytest.mark.parametrize(
    ("gap", "sentences"),
    [
        ("", ["The ferry sank.", "Divers found it in 2024.", "However, nobody was hurt."]),
        ("", ['He said "it is over."', "The search ended."]),
        (" ", ["Divers at work on the wreck", "The search ended on Friday."]),
        ("", ["渡轮沉没了。", "无人受伤。"]),
    ],
)
def test_sentences_split_where_line_breaks_were_removed(gap, sentences):
    assert split(gap.join(sentences)) == sentences


@pytest.mark.parametrize(
    "sentence",
    [
        "Judges in The Hague heard that the influenza A virus had spread.",
        "Vice Premier Liu He said so.",
        "Shares in Alder Lines (ALD.N) fell.",
        "By Monday Morning Star readers knew.",
        "NATO - Europe's shield - sent ships.",
        "It sank on Tuesday 5 March 2024 at 04:30 GMT and was found by noon.",
        "The Associated Press (AP) - a wire service - saw the log.",
        "AP reporters saw the log.",
        "Photographs of the wreck were shown in court.",
    ],
)
def test_look_alikes_stay_whole_prose(sentence):
    assert prose(sentence) == [sentence]


@pytest.mark.parametrize(
    "before",
    [
        "WASHINGTON (Reuters) - ",
        "PORT ALDER, Maine, March 5 (Coastwire) — ",
        "NEW YORK/LONDON | Tue Mar 5, 2024 7:18 pm EST NEW YORK/LONDON (Reuters) - ",
        "PORT ALDER, Me. -- ",
        "Port Alder, Maine (CNN) -- ",
        "By Ada Finch and Tom van Reed\n",
        "By Ada Finch, Shipping Correspondent ",
        "By Ada Finch OSLO (AFP) - ",
        "Tuesday 5 March 2024 08.06 GMT ",
        "Tuesday, March 5, 2024\n",
        "A diver enters the water.\nPhotograph: Una Vale/AFP/Getty Images ",
        "Advertisement\n\n",
        "12.54 pm: ",
        "• ",
        "We use cookies to improve this site. ",
    ],
)
def test_what_stands_before_a_report_is_cut_off(before):
    assert prose(before + REPORT) == split(REPORT)


@pytest.mark.parametrize(
    "after",
    [
        " (Reporting by Ada Finch; Editing by Tom Reed) Our best offers are here. Try them.",
        "\nAda Finch contributed to this report.",
        "\nShare this article: Facebook Twitter Email",
        "\nSign up for our morning newsletter.",
        "\n© 2024 Alder Post.",
        "\nPosted by: gull | March 5, 2024 5:16 PM Fools. All of them.\nPosted by: tern | March 6, 2024 Yes.",
        "\nAt 17:04 5th Mar 2024, gull wrote: Fools.\nAt 7:17 pm on 06 Mar 2024, tern wrote: Yes. Sack them.",
    ],
)
def test_what_follows_a_report_is_cut_off(after):
    assert prose(REPORT + after) == split(REPORT)


def test_a_correction_after_the_sign_off_is_prose():
    correction = "Correction: We gave the wrong day. The ferry sank on Monday."
    text = f"{REPORT}\n(Editing by Tom Reed)\n{correction}\nTry our offers."
    assert prose(text) == split(f"{REPORT} {correction}")


def test_page_parts_do_not_push_the_lead_down():
    reading = read(f"By Ada Finch\nOSLO (AFP) - {REPORT}", title="Ferry sinks")
    assert reading.sentence_depths[~reading.is_page_part].tolist() == [0, 1, 2]


def test_tokens():
    assert tokenize("We’ll pay O'Neil's U.S. firm $3.5bn - no-fly COVID-19", "en") == [
        *["We", "'ll", "pay", "O'Neil", "'s", "U.S.", "firm", "$3.5bn", " -", "no", "-", "fly", "COVID-19"]
    ]


PIECES = [*" \n\t.!?\"'-—|*(),:/©\xa0\u200b", "The", "ferry", "OSLO", "(AP)", "By ", "Mr.", "4.30 pm", "AP"]


@settings(deadline=None, derandomize=True, max_examples=300)
@given(st.lists(st.sampled_from([*PIECES, "Photo: ", "Correction:", "渡。"]), max_size=40).map("".join))
def test_sentences_are_trimmed_ordered_and_lose_no_text(text):
    reading, sentences = read(text), split(text)
    assert all(one == one.strip() for one in sentences)
    assert "".join("".join(sentences).split()).replace("\u200b", "") == "".join(text.split()).replace(
        "\u200b", ""
    )
    # Highlighting finds a sentence's tokens again from its text.
    lengths = reading.sentence_bounds[1:] - reading.sentence_bounds[:-1]
    assert [len(token_spans(one, "en")) for one in sentences] == lengths.tolist()
