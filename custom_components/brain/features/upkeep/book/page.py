"""The book as a page. It shares an origin with Home Assistant's login, so nothing in it may run."""

from base64 import b64encode
from hashlib import sha256
from html import escape

from ....base.texts import Message, Texts, day
from .model import Book, Chapter, Statement

_MEMORY = Message("book_source_memory")
_STYLE = """
:root { color-scheme: light dark; font: 17px/1.5 system-ui, sans-serif }
body { max-width: 42rem; margin: auto; padding: 1rem 1.25rem 3rem; overflow-wrap: anywhere }
h1 { margin-bottom: 0 }
h2 { margin: 2rem 0 0; padding-bottom: .25rem; border-bottom: 1px solid #8886; font-size: 1.25rem }
ul { margin: 0; padding: 0; list-style: none }
li { margin-top: .75rem; break-inside: avoid }
small { display: block; opacity: .75 }
"""
_STYLE_HASH = b64encode(sha256(_STYLE.encode()).digest()).decode()

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        f"default-src 'none'; style-src 'sha256-{_STYLE_HASH}'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'self'; sandbox"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex, nofollow, noarchive",
}


def page_of(book: Book, texts: Texts) -> str:
    """Return the whole document."""
    title = escape(texts.say(Message("book_title")))
    written = Message("book_written", {"date": day(book.at)})
    return (
        f'<!doctype html><html lang="{escape(book.language)}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<meta name="robots" content="noindex"><title>{title}</title><style>{_STYLE}</style>'
        f"</head><body><main><h1>{title}</h1><small>{escape(texts.say(written))}</small>"
        f"{''.join(_chapter(one, texts) for one in book.chapters)}</main></body></html>"
    )


def _chapter(chapter: Chapter, texts: Texts) -> str:
    items = "".join(_statement(one, texts) for one in chapter.statements)
    return f"<h2>{escape(chapter.title)}</h2><ul>{items}</ul>"


def _statement(statement: Statement, texts: Texts) -> str:
    # A fact may say more than the statement that draws on it.
    labels = (_MEMORY if one.key == "book_source_fact" else one for one in statement.sources)
    sources = " · ".join(dict.fromkeys(map(texts.say, labels)))
    return f"<li>{escape(statement.text)}<small>{escape(sources)}</small></li>"
