"""Every notice is declared once, and its declaration agrees with its texts."""

import re

import pytest

from bot.language import LANGUAGES, source
from rules.events import NOTICES, Notice, NoticeKind

each_language = pytest.mark.parametrize("language", LANGUAGES)


def messages(language, prefix):
    return dict(re.findall(rf"^{prefix}-([\w-]+) =(.*(?:\n[ }}].*)*)", source(language), re.MULTILINE))


@each_language
def test_declarations_and_sentences_match(language):
    # What an undo took back is told by that thing's own sentence.
    assert messages(language, "notice").keys() == NOTICES.keys() - {"undone-first"}


@each_language
def test_a_notice_has_a_sentence_for_the_story_only_if_it_says_so(language):
    declared = {code for code, kind in NOTICES.items() if kind.story == "own"}
    assert messages(language, "story-notice").keys() == declared


@each_language
def test_a_notice_that_shows_a_text_says_whether_it_names_a_person(language):
    showing = [code for code, sentence in messages(language, "notice").items() if "$text" in sentence]
    assert "started" in showing
    assert [code for code in showing if not NOTICES[code].text] == []


def test_an_undeclared_notice_cannot_be_made():
    with pytest.raises(ValueError, match="no NoticeKind"):
        Notice(code="unheard-of")


def test_a_code_cannot_be_declared_twice():
    with pytest.raises(ValueError, match="twice"):
        NoticeKind().declare("started")
    assert NOTICES["started"].text == "author"
