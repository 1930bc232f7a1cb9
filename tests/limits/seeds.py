"""A valid file of each format, for damaging."""

import json

from tests.sources.samples import pdf, rtf, word, workbook, zipped
from tests.sources.test_factiva_and_proquest import CODED, NUMBER, SUMMARY
from tests.sources.test_feeds_and_pages import linked, page, rss
from tests.sources.test_nexis import COVER, CURRENT, DATE, FIELDS, WRAPPED, classic
from tests.sources.test_other_layouts import EXPORTS

_RECORD = {
    "date": "2021-03-19T09:20:00Z",
    "title": "Flood",
    "text": "It <b>rose</b> &amp; fell.",
    "url": "https://a.example/1",
}
_ITEM = "<title>Flood</title><link>https://a.example/1</link><pubDate>Fri, 19 Mar 2021 09:20:00 GMT</pubDate>"
_STORY = "Flood closes bridge\nBy Ada Reed\n19 March 2021\n\nThe river rose, and crews worked.\nNone slept."
_FACTIVA = (
    f"Flood\n\nAda Reed\n7 words\n19 March 2021\nHarbour Post\nHARPO\nEnglish\n\nIt rose.\n\n{NUMBER}\n\n"
)
_CODED_ROWS = "".join(
    f'<tr><td class="index"><b>{code}</b></td><td>{value}</td></tr>' for code, value in CODED.items()
)
_PAGE = page(linked({"datePublished": "2021-03-19"}), "<p>By Ada Reed, 19 March 2021</p>")


def _sheet(text):
    return workbook(News=text)


def _cells(*values):
    return "".join(f'<c t="inlineStr"><is><t>{value}</t></is></c>' for value in values)


def _encoded(text):
    return text.encode(errors="surrogatepass")


# By file name: the text, and what makes a file of it.
SEEDS = {
    "table.csv": (
        'date,title,text,source,url\n19/03/2021,Flood,"It rose, and ""fell"".\nAgain.",Post,a.example\n'
        "20/03/2021,Sun,Dry.,Post,\n",
        _encoded,
    ),
    "table.txt": (
        "News\n\nDate\tHeadline\tBody\nMar 19, 2021\tFlood\tIt rose.\nMar 20, 2021\tSun\tDry.\n",
        _encoded,
    ),
    "lines.jsonl": (f"{json.dumps(_RECORD)}\n" * 2, _encoded),
    "nested.json": (
        json.dumps({"articles": [{**_RECORD, "date": 1616145600, "source": {"name": "Post"}}]}),
        _encoded,
    ),
    "feed.xml": (rss(f"{_ITEM}<description>&lt;p&gt;It rose.&lt;/p&gt;</description>"), _encoded),
    "page.html": (_PAGE, _encoded),
    "page.mht": (
        'MIME-Version: 1.0\nContent-Type: multipart/related; type="text/html"; boundary="B"\n\n--B\n'
        f"Content-Type: text/html; charset=utf-8\nContent-Location: https://a.example/1\n\n{_PAGE}\n--B--\n",
        _encoded,
    ),
    "story.md": (
        "---\ntitle: Flood\ndate: 2021-03-19\n---\n# Flood\n\nIt *rose*, [then](a) fell.\n",
        _encoded,
    ),
    "story.txt": (_STORY, _encoded),
    "story.rtf": (rtf(f"{_STORY} é").decode(), _encoded),
    "story.pdf": (_STORY, lambda text: pdf(text.encode("latin-1", "replace").decode("latin-1"))),
    "nexis.txt": (COVER + classic(DATE, "Flood", FIELDS, WRAPPED), _encoded),
    "nexis.docx": (CURRENT, word),
    "proquest.txt": (EXPORTS[2].format("It rose."), _encoded),
    "factiva.rtf": (_FACTIVA * 2 + SUMMARY, rtf),
    "factiva.txt": ("".join(f"{code} {value}\n" for code, value in CODED.items()), _encoded),
    "factiva.html": (
        f'<html><body><div class="article enArticle"><table>{_CODED_ROWS}</table></div>',
        _encoded,
    ),
    "sheet.xlsx": (
        f'<row>{_cells("date", "title")}</row><row r="2"><c s="1"><v>44274</v></c>{_cells("Flood")}</row>',
        _sheet,
    ),
    "packed.zip": ("date,title\n2021-03-19,Flood\n", lambda text: zipped({"news/a.csv": text})),
}
