"""Which of a file's columns hold which part of an article."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from storyscope.sources.options import ReadOptions

# Best first, spelled as `fold` leaves them. Days on which a record was indexed, crawled, created
# or modified are left out on purpose: only --date-column selects those.
_NAMES = {
    "date": """
        publicationdate publishdate publisheddate datepublished datepublish dateofpublication publishedat
        publishedon pubdate webpublicationdate publishtime publishedtime publicationtime articledate
        datetimepub
        veroffentlichungsdatum erscheinungsdatum publikationsdatum veroffentlichtam fechadepublicacion
        fechapublicacion datedepublication datepublication datedeparution publiele
        date datum fecha published veroffentlicht publicado postdate dateposted postedat postedon posted
        issuedate releasedate datetime dateandtime day timestamp time""",
    "title": """
        title headline articletitle articleheadline newstitle webtitle headlinetext headlinemain heading
        titel uberschrift schlagzeile titulo titular titre headlines""",
    "text": """
        fulltext articletext articlebody articlecontent bodytext maintext text body content contents
        newstext storytext volltext artikeltext inhalt texto cuerpo contenido texte texteintegral contenu
        corps article story artikel articulo noticia
        contenttext contenthtml bodyhtml
        summary description leadparagraph abstract snippet excerpt lead teaser shortdescription trailtext
        openingtext abstractnote
        zusammenfassung beschreibung resumen descripcion resume chapo""",
    "source": """
        sourcename source outlet newsoutlet mediaoutlet newssource publication publicationname
        publicationtitle pubtitle sourcetitle publisher publishername
        newspaper medianame quelle medium zeitung fuente medio periodico
        journal media sitename site sourcedomain domain mediaurl""",
    "url": "url articleurl weburl link articlelink permalink canonicalurl documenturl sourceurl enlace lien",
    "id": "id articleid storyid storiesid docid documentid recordid guid uuid",
}
_RANKED = {role: names.split() for role, names in _NAMES.items()}
_NOTE = re.compile(r"\([^()]*\)\s*$")
# Levels of JSON that say nothing of a field, as in "fields.body" and "title.rendered".
_WRAPPER = re.compile(
    r"^(?:fields|_source|attributes|properties|data|node|meta|metadata)\.|\.(?:rendered|\$date)$"
)
_CRAWL_WORDS = re.compile(r"index|crawl|scrap|modif|updat|load|seen|access|retriev|creat", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    """For each part of an article, the columns that can hold it, best first."""

    date: list[str]
    title: list[str]
    text: list[str]
    source: list[str]
    url: list[str]
    id: list[str]

    def suffice(self) -> bool:
        return bool(self.date and (self.title or self.text))


def match_columns(names: Iterable[str], options: ReadOptions) -> Columns:
    names = list(names)
    chosen = {role: _called(wanted, names) for role, wanted in options.named_columns().items()}
    taken = {name for columns in chosen.values() for name in columns}
    by_key: dict[str, list[str]] = {}
    for name in names:
        if name not in taken:
            by_key.setdefault(fold(_WRAPPER.sub("", _without_note(name))), []).append(name)
    known = {role: [name for key in keys for name in by_key.get(key, ())] for role, keys in _RANKED.items()}
    return Columns(**(known | chosen))


def _called(wanted: str, names: list[str]) -> list[str]:
    return [wanted] if wanted in names else [name for name in names if fold(name) == fold(wanted)]


def _without_note(name: str) -> str:
    """A note as in "Date (UTC)" changes nothing, but one as in "Date (modified)" does."""
    return name if _CRAWL_WORDS.search(name) else _NOTE.sub("", name)


def fold(name: str) -> str:
    """Alike in any case, spacing and punctuation, and with ü, ue or u."""
    letters = "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
    return letters.replace("ueber", "uber").replace("oeff", "off")
