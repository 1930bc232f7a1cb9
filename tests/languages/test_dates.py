import pytest

from storyscope.services.timeline_ranking import story_clues
from tests.support import story_of
from tests.timeline.test_mentions import dates_by_text

# All are published on Wednesday 13 March 2024. A month is written without its day.
CASES = {
    "de": {
        "Die Fähre sank gestern.": ["2024-03-12"],
        "Der Kapitän wurde am Montag befragt.": ["2024-03-11"],
        "Der Reeder soll am Montag aussagen.": ["2024-03-18"],
        "Ab Freitag ruht der Verkehr.": ["2024-03-15"],
        "Taucher kamen am Sonntagabend.": ["2024-03-10"],
        "Das Schiff wurde am 3. März 2020 geprüft.": ["2020-03-03"],
        "Die Werft schloss am 5. Januar vergangenen Jahres.": ["2023-01-05"],
        "Der Hafen öffnet morgen.": ["2024-03-14"],
        "Nebel lag am frühen Morgen über dem Wasser.": [],
        "Gestern Morgen lief Öl aus.": ["2024-03-12"],
        "Es fehlten im Januar 20 Westen.": ["2024-01"],
    },
    "es": {
        "El ferri se hundió ayer.": ["2024-03-12"],
        "El barco fue botado el 15 de marzo de 2011.": ["2011-03-15"],
        "El capitán declaró el lunes.": ["2024-03-11"],
        "El armador declarará el lunes.": ["2024-03-18"],
        "Hubo una inspección el miércoles pasado.": ["2024-03-06"],
        "La licencia caducó el pasado 20 de marzo.": ["2023-03-20"],
        "El puerto abre mañana por la mañana.": ["2024-03-14"],
        "Había niebla por la mañana.": [],
        "Los buzos bajaron esta mañana.": ["2024-03-13"],
        "La grúa llega pasado mañana.": ["2024-03-15"],
        "Faltaban en enero 20 chalecos.": ["2024-01"],
    },
    "fr": {
        "Le ferry a coulé hier.": ["2024-03-12"],
        "Une alarme a sonné avant-hier.": ["2024-03-11"],
        "La coque a été inspectée le 1er mars.": ["2024-03-01"],
        "Le navire a été lancé le 9 août 1998.": ["1998-08-09"],
        "Le port rouvre aujourd’hui.": ["2024-03-13"],
        "Le juge entendra l'armateur lundi.": ["2024-03-18"],
        "Les plongeurs reviennent mercredi prochain.": ["2024-03-20"],
        "La grue arrive demain.": ["2024-03-14"],
    },
}


@pytest.mark.parametrize("code", CASES)
def test_mentions_resolve_against_the_day_of_publication(workspace, code):
    story = story_of(workspace, [{"date": "2024-03-13", "text": text} for text in CASES[code]])
    assert story.stored.language == code
    assert dates_by_text(story) == CASES[code]


@pytest.mark.parametrize(
    "text",
    [
        "Der Hafen ist seit dem 3. März geschlossen.",
        "El puerto está cerrado desde el 3 de marzo.",
        "Le port est fermé depuis le 3 mars.",
    ],
)
def test_a_date_after_since_and_an_article_only_bounds_a_period(workspace, text):
    story = story_of(workspace, [{"date": "2024-03-13", "text": text}])
    assert story_clues(story).mentions.is_bound.tolist() == [True]
