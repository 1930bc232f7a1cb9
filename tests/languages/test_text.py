import datetime

import pytest

from storyscope.model.article import Article
from storyscope.text.detection import detect_languages
from storyscope.text.language import language_names, load_language, standard_code
from storyscope.text.layout import lay_out
from storyscope.text.tokenizer import tokenize

HEADLINES = {
    "en": ["Ferry sinks off northern coast", "DIVERS REACH SUNKEN HULL", "Harbour reopens after storm"],
    "de": ["Fähre sinkt vor der Küste", "Taucher erreichen das Wrack", "Hafen nach Sturm wieder offen"],
    "es": ["Un ferri se hunde frente a la costa", "Los buzos llegan al casco", "El puerto vuelve a abrir"],
    "fr": ["Un ferry coule au large des côtes", "Les plongeurs atteignent l'épave", "Le port rouvre enfin"],
    "ru": ["Паром затонул у берега", "Водолазы добрались до судна", "Порт снова открыт после шторма"],
    "zh": ["渡轮沉没", "潜水员抵达船体", "港口重新开放"],
    "ja": ["フェリーが沈没した", "ダイバーが船体に到着", "港が再開される"],
    "th": ["เรือข้ามฟากจมนอกชายฝั่ง", "นักดำน้ำถึงตัวเรือ", "ท่าเรือเปิดอีกครั้ง"],
}


def headlines(titles):
    return [Article(datetime.date(2024, 3, 1), title, "") for title in titles]


@pytest.mark.parametrize("code", HEADLINES)
def test_headlines_alone_show_the_language(code):
    assert next(iter(detect_languages(headlines(HEADLINES[code])))) == code


def test_mixed_articles_give_shares_in_any_order():
    mixed = headlines([*HEADLINES["de"], HEADLINES["fr"][0]])
    for articles in (mixed, mixed[::-1]):
        assert list(detect_languages(articles).items()) == [("de", 0.75), ("fr", 0.25)]


def test_scraps_show_no_language():
    assert detect_languages(headlines(["Oslo", "12.5 %", ""])) == {}


@pytest.mark.parametrize(("typed", "code"), [("pt-BR", "pt"), ("German", "de"), ("no", "nb"), (" FR ", "fr")])
def test_a_language_can_be_named_in_several_ways(typed, code):
    assert standard_code(typed) == code


def test_every_listed_language_has_function_words_and_can_be_read():
    for code in language_names():
        assert bool(load_language(code).stop_words) == (code != "xx")
        assert [(one.start, one.stop) for one in lay_out("Abc def. Ghi jkl.", code)] == [(0, 8), (9, 17)]


@pytest.mark.parametrize(
    ("code", "content"), [("de", "jahr recht zeit"), ("es", "estado poder verdad"), ("fr", "bas parler etat")]
)
def test_function_words_hold_no_content_words(code, content):
    assert load_language(code).stop_words.isdisjoint(content.split())


@pytest.mark.parametrize(
    ("code", "text", "tokens"),
    [
        ("ar", "غَرِقَت العبّارة، أمس", "غَرِقَت|العبّارة|،|أمس"),
        ("ru", "Паром «Чайка» затонул", "Паром|«|Чайка|»|затонул"),
        ("el", "Το πλοίο βυθίστηκε χθες", "Το|πλοίο|βυθίστηκε|χθες"),
        ("hi", "नौका किनारे डूब गई।", "नौका|किनारे|डूब|गई|।"),
        ("tr", "Feribot İzmir'de kıyıya çarptı", "Feribot|İzmir|'de|kıyıya|çarptı"),
        ("fr", "L’épave qu'on voit aujourd'hui", "L'|épave|qu'|on|voit|aujourd'hui"),
        ("es", "¿Llegó a EE.UU. ayer?", "¿|Llegó|a|EE.UU.|ayer|?"),
        ("de", "Ein- und Ausreise in Süd-Tirol", "Ein|- |und|Ausreise|in|Süd|-|Tirol"),
    ],
)
def test_tokens_are_whole_words(code, text, tokens):
    assert tokenize(text, code) == tokens.split("|")


@pytest.mark.parametrize(
    ("code", "sentences"),
    [
        (
            "de",
            ["Am 3. März kamen ca. 40 Helfer bzw. Taucher.", "„Es reicht.“", "Es waren 12.", "Die blieben."],
        ),
        ("es", ["La Sra. Vidal habló.", "¿Quién paga?", "«Nadie lo sabe.»", "Él calló."]),
        ("fr", ["M. Roux a dit : « Tout va bien. »", "Était-ce vrai ?", "Non."]),
        ("hi", ["नौका डूब गई।", "सब बच गए।"]),
        ("ar", ["هل غرقت العبارة؟", "نعم غرقت.", "نجا الركاب."]),
    ],
)
def test_sentences_end_where_the_language_ends_them(code, sentences):
    text = " ".join(sentences)
    assert [text[one.start : one.stop] for one in lay_out(text, code)] == sentences
