import pytest

from storyscope.errors import SourceError
from tests.sources.samples import parts, pdf, rtf, skips, word, zipped

COVER = "Download Request: Selected Items: 1-2\nTime Of Request: Monday, May 6, 2024  10:00:00\n\n"
WRAPPED = (
    "The river rose through the night, and by morning the lower town could be reached\n"
    "Only by boat.\n\nUPDATE: The bridge has opened."
)
TEXT = (
    "The river rose through the night, and by morning the lower town could be reached Only by boat."
    "\n\nUPDATE: The bridge has opened."
)


def centred(*lines):
    return "\n".join(line.center(80).rstrip() for line in lines)


def classic(*blocks, marker="1 of 2 DOCUMENTS", outlet="Harbour Post"):
    closing = ["LOAD-DATE: March 21, 2021", "LANGUAGE: ENGLISH", centred("Copyright 2021 Harbour Ltd")]
    return "\n\n".join([centred(marker), centred(outlet), *blocks, *closing, ""])


DATE = centred("March 19, 2021 Friday")
FIELDS = "BYLINE: Ada Reed\n\nCREW: Two\n\nLENGTH: 20 words"


@pytest.mark.parametrize(
    "blocks",
    [
        [DATE, "Flood closes\nbridge", FIELDS, WRAPPED],
        [centred("March 19, 2021 Friday", "FIRST EDITION"), "Flood closes bridge", FIELDS, WRAPPED],
        [DATE, centred("FIRST EDITION"), "Flood closes bridge", FIELDS, WRAPPED],
        [centred("March 19, 2021, Friday, 2 STAR Edition"), "Flood closes bridge", FIELDS, WRAPPED],
        [
            "March 19, 2021",
            "LENGTH: 20 words\nHEADLINE: Flood closes bridge\nLANGUAGE: ENGLISH",
            f"BODY:\n{WRAPPED}",
        ],
        [DATE, "FIRST EDITION", "Flood closes bridge", FIELDS, WRAPPED],
        [DATE, "LENGTH: 20 words", "HEADLINE: Flood closes bridge", "BODY:", WRAPPED],
        ["Flood closes bridge", DATE, WRAPPED, "SECTION: News", "LENGTH: 20 words"],
        ["Flood closes bridge", DATE, "Ada Reed", "DATELINE: Port", WRAPPED, "LENGTH: 20 words"],
        [DATE, "Flood closes bridge", WRAPPED, "SECTION: News", "GRAPHIC: A boat", "A second caption"],
        [centred("Freitag 19. März 2021"), "Flood closes bridge", "LÄNGE: 20 Wörter", WRAPPED],
        [
            centred("19 marts 2021 fredag"),
            "LENGTE: 20 woorden",
            "KOP: Flood closes bridge",
            "TEKST:",
            WRAPPED,
        ],
    ],
    ids=range(12),
)
def test_classic_layouts(read, blocks):
    harvest = read(COVER + classic(*blocks) + classic(*blocks, marker="Dokument 2 von 2"), "a.TXT")
    assert parts(harvest) == [("2021-03-19", "Flood closes bridge", "Harbour Post", TEXT)] * 2
    assert (harvest.files[0].kind, harvest.skipped) == ("Nexis export (text file)", [])


def test_a_single_document_needs_no_marker(read):
    harvest = read(classic(DATE, "Rain", FIELDS, "Wet.", marker=""), "a.txt")
    assert parts(harvest) == [("2021-03-19", "Rain", "Harbour Post", "Wet.")]


def test_the_load_date_is_never_taken_silently_nor_for_an_issue_of_a_month(read):
    harvest = read(
        classic(DATE, "Rain", FIELDS, "Wet.")
        + classic("Sun", FIELDS, "Dry.")
        + classic(centred("January 2019"), "Fog", FIELDS, "Grey."),
        "a.txt",
    )
    assert [part[:2] for part in parts(harvest)] == [("2021-03-19", "Rain"), ("2021-03-21", "Sun")]
    assert harvest.files[0].notes == ['dated by the load date, as no other is given: document 2 ("Sun")']
    [(where, reason)] = skips(harvest)
    assert where == "a.txt, document 3"
    assert '"January 2019"' in reason


def test_the_classic_layout_in_word_and_html(read):
    lines = ["1 of 1 DOCUMENTS", "Harbour Post", "March 19, 2021 Friday", "Late Edition", "Rain"]
    lines += ["LENGTH: 2 words", "Wet.", "Cold.", "LOAD-DATE: March 21, 2021"]
    page = "<HTML><!-- <DOCFULL> -->" + "".join(
        f'<DIV CLASS="c0"><P><SPAN>{line}</SPAN></P></DIV>' for line in lines
    )
    for content in (word("\n".join(lines)), page):
        assert parts(read(content, "a")) == [("2021-03-19", "Rain", "Harbour Post", "Wet.\n\nCold.")]


LIST = (
    "Date and Time: Monday, 6 May 2024 10:00\nJob Number: 1\nDocuments (2)\n1. Rain\nClient/Matter: -None-\n"
)
LIST += "Narrowed by:\nNews\n\n"
CURRENT = """Briefing for March 1, 2021
Harbour Post
March 19, 2021 Friday 9:20 AM GMT
Edition 1, Final

Copyright 2021 Harbour Ltd
Section:\xa0NEWS; Pg. 2
Length:\xa06 words
Body

The river rose.



Language: a barrier for crews.
Graphic
A boat.
Load-Date:\xa0March 21, 2021
End of Document

No Headline In Original
Le Quai
20 mars 2021 samedi
Length: 2 words
Body
Il pleut.
Classification
Language: FRENCH
End of Document
"""
ARTICLES = [
    (
        "2021-03-19",
        "Briefing for March 1, 2021",
        "Harbour Post",
        "The river rose.\n\nLanguage: a barrier for crews.",
    ),
    ("2021-03-20", "", "Le Quai", "Il pleut."),
]


@pytest.mark.parametrize("cover", [LIST, ""], ids=["cover", "bare"])
@pytest.mark.parametrize("save", [word, rtf, pdf, str])
def test_the_current_layout(read, save, cover):
    harvest = read(save((cover + CURRENT).replace("\xa0", " " if save is pdf else "\xa0")), "Files (2)")
    assert (parts(harvest), harvest.skipped) == (ARTICLES, [])


def test_documents_missing_from_the_cover_list_are_reported(read):
    harvest = read(word(LIST.replace("(2)", "(3)") + CURRENT), "a.docx")
    assert skips(harvest) == [
        ("a.docx, after document 2", "the cover lists 3 documents, but the file holds 2")
    ]


def test_a_list_alone_is_no_article(read):
    with pytest.raises(SourceError, match="the list of a Nexis download"):
        read(word(LIST, created="2024-05-06"))
    assert parts(read(zipped({"doclist.docx": word(LIST), "a.docx": word(CURRENT)}))) == ARTICLES


def test_every_article_with_a_load_date_is_named(read):
    undated = "".join(classic(f"Sun {number}", FIELDS, "Dry.") for number in range(8))
    [note] = read(classic(DATE, "Rain", FIELDS, "Wet.") + undated, "a.txt").files[0].notes
    assert note.endswith('document 8 ("Sun 6"), document 9 ("Sun 7")')
