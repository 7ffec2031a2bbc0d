import pytest

from bot.language import LANGUAGES, Translator


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_value_of_any_length_fills_its_message(language):
    text = "long " * 20_000
    assert text in Translator(language)("with-reason", ruling="", reason=text)
