import pytest

from tests.sources.samples import parts, pdf, rtf, word

ARTICLE = ("2021-03-19", "Flood closes bridge", "Harbour Post", "IN the night it rained.\n\nCrews worked.")
NUMBER = "Document HARPO00020230102eh3j00001"
SUMMARY = "\nSearch Summary\nText|flood|\nTimestamp|6 May 2024 10:00|\n"
CODED = {
    "SE": "Weather and tides of the coast",
    "HD": "Flood closes bridge",
    "WC": "7 words",
    "PD": "19 mars 2021",
    "SN": "Harbour Post",
    "LP": "IN the night it rained.",
    "TD": "Crews worked.",
    "NS": "gwea : Weather",
    "AN": NUMBER,
}


@pytest.mark.parametrize("section", ["", "Weather and tides of the coast\n"])
@pytest.mark.parametrize("author", ["", "Ada Reed and Bo Lind in Port Ellen\n"])
@pytest.mark.parametrize(
    "rest", ["Harbour Post\nHARPO\nEnglish", "09:20\nHarbour Post\nHARPO\n3\nEnglish\n© Harbour"]
)
@pytest.mark.parametrize("save", [rtf, word])
def test_factiva_without_codes(read, save, section, author, rest):
    text = f"{section}Flood  closes bridge\n\n{author}1,007 words\n19 March 2021\n{rest}\n\n"
    text += f"{ARTICLE[3]}\n\n{NUMBER}\n\n"
    harvest = read(save(text * 2 + SUMMARY), "a")
    assert (parts(harvest), harvest.skipped) == ([ARTICLE] * 2, [])


def test_factiva_in_print(read):
    text = "News\nFlood closes bridge\nBy Ada Reed and Bo Lind in Port Ellen\n7 words\n"
    text += "19 March 2021\nHarbour Post\nHARPO\nEnglish\nCopyright 2021\nIN the night it rained.\n"
    text += "Page 1 of 2 2024 Factiva, Inc.\nCrews worked.\n"
    assert parts(read(pdf(text + NUMBER), "a")) == [ARTICLE]


@pytest.mark.parametrize("row", ["{}\\cell {}\\cell\\row ", "{}\\tab {}\n", "{}\n{}\n\n", "{} {}\n"])
def test_factiva_with_codes(read, row):
    text = "".join(row.format(*field) for field in CODED.items())
    assert parts(read(rtf(text * 2 + SUMMARY), "a")) == [ARTICLE] * 2


def test_factiva_pages(read):
    rows = "".join(
        f'<tr><td class="index"><b>{code}</b>&nbsp;</td><td>{value}</td></tr>'
        for code, value in CODED.items()
    )
    plain = (
        '<div>Weather</div><div id="hd"><span class="enHeadline">Flood closes\nbridge</span></div>'
        '<div class="author">Ada Reed</div><div>7 words</div><div>19 March 2021</div><div>Harbour Post</div>'
        '<div>HARPO</div><div>English</div><p class="articleParagraph">IN the <b>night</b>\nit rained.</p>'
        f'<p class="articleParagraph">Crews worked.</p><p>{NUMBER}</p>'
    )
    page = "".join(
        f'<div class="article"><div class="article enArticle">{inner}</div></div>'
        for inner in (f"<table>{rows}</table>", plain)
    )
    assert parts(read(f"<html><body>{page}<div>Search Summary</div></body></html>")) == [ARTICLE] * 2


def test_proquest(read):
    records = [
        "Search strategy\n\nSearched for: flood",
        "Document 1 of 2\n\nFlood closes bridge\n\nAbstract: None available.\n\n"
        "Full text: IN the night it rained.\n\nCrews worked.\nCAPTION: A boat.\nCredit: Ada Reed\n\n"
        "Subject: Floods\n\nTitle: Flood closes bridge\n\nPublication title: Harbour Post; Port Ellen\n\n"
        "Publication date: Mar 19, 2021\n\nProQuest document ID: 71\n\nLast updated: 2023-01-02",
        "Document 2 of 2\n\nSun\n\nPublication info: Daily Tide ; Port [Port]. 20 Mar 2021: A.1.\n\n"
        "Abstract: Dry at last.\n\nFull text: Not available.",
        "Contact us at: the help desk\nDatabase copyright 2024",
    ]
    harvest = read("".join(f"{'_' * 60}\n\n{record}\n\n" for record in records), "a.txt")
    assert (parts(harvest), harvest.skipped) == (
        [ARTICLE, ("2021-03-20", "Sun", "Daily Tide", "Dry at last.")],
        [],
    )
