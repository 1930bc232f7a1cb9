import pytest

from storyscope.sources.cleaning import plain_text


@pytest.mark.parametrize(
    "text",
    [
        "<Trilon Corp> said that a < b and c > d.",
        "Shares in Bolt Rail <BR> and Pine <P> rose, as did <Time Inc>.",
        "Write to <desk@example.org> or see <https://example.org>.",
        "R&D; Q&A at example.org/?a=1&copy=2",
        "Two  spaces,\ta tab\n\n\n  and 5\xa0km. 👩‍🔧 ½ “Zürich”",
        "null",
        "“MAÇÃ” e IRMÃ em SÃO PAULO, “Âge”",
    ],
)
def test_plain_text_is_unchanged(text):
    assert plain_text(text) == text


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        ("<p>Rain <b>fell</b>.</p><p>Fish &amp; chips&#8217; price</p>", "Rain fell.\n\nFish & chips’ price"),
        ("One<br>two<BR/>three", "One\ntwo\nthree"),
        ("<P>One</P><P>two</P>", "One\n\ntwo"),
        ('<a href="/x?a>b" hidden>Link</a><img src=x.png>', "Link"),
        ("<style>p {}</style><!-- ad --><p>Rain</p><script>if (a<b) go()</script>", "Rain"),
        ("<p><Style Corp> said 1 < 2</p>", "<Style Corp> said 1 < 2"),
        ("&lt;p&gt;Salt &amp;amp; ice&lt;/p&gt;", "Salt & ice"),
        ("&lt;Trilon Corp&gt; said", "<Trilon Corp> said"),
        ("a&#0;b&#xD800;", "a\ufffdb\ufffd"),
        (" Zu\u0308rich\r\nagain\x00 ", "Zürich\nagain"),
        ("\x1b[32mRain\x1b[0m", "Rain"),
    ],
)
def test_markup_goes_and_the_result_is_stable(stored, text):
    assert plain_text(stored) == text
    assert plain_text(text) == text
