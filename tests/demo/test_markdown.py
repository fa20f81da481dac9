"""Discord's Markdown, as the page draws it."""

import pytest

from bot.demo.markdown import as_html


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "## **Trick**\n\n-# small",
            "<h2><p><strong>Trick</strong></p></h2><p><br></p><small><p>small</p></small>",
        ),
        ("#1 and -3", "<p>#1 and -3</p>"),
        (
            "a <:ten_of_spades:5>",
            '<p>a <img class="emoji" src="/emojis/ten_of_spades" alt="ten_of_spades"></p>',
        ),
        ("<t:60:R>", '<p><time data-at="60" data-style="R"></time></p>'),
        ("<@7>", '<p><a class="mention">@&lt;b&gt;</a></p>'),
        (r"\*\*Ann\*\* \<@7> `<@7>`", "<p>**Ann** &lt;@7&gt; <code>&lt;@7&gt;</code></p>"),
        ("<b>Ann</b>", "<p>&lt;b&gt;Ann&lt;/b&gt;</p>"),
        ("```\n# <i>\n```", "<pre># &lt;i&gt;\n</pre>"),
    ],
)
def test_marks_are_drawn_and_everything_else_stays_text(text, html):
    assert as_html(text, {7: "<b>"}) == html


def test_emojis_are_jumbo_only_when_alone_and_few():
    assert "jumbo" in as_html("<:a:1> ✅", {})
    assert "jumbo" not in as_html("<:a:1> won", {})
    assert "jumbo" not in as_html("<:a:1>" * 31, {})
