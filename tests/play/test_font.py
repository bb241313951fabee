import pytest
from rooms import count, pixels

from game.view import font


def test_characters_that_the_font_lacks_are_drawn_by_a_fallback():
    drawn = [font.render(character, 1) for character in "ЖЯΩ?"]
    assert len(set(map(pixels, drawn))) == len(drawn)
    assert all(count(picture, font.PAPER) > 5 for picture in drawn)


def test_an_accent_typed_as_two_characters_is_the_same_letter():
    assert pixels(font.render("e\u0301", 1)) == pixels(font.render("\u00e9", 1))


@pytest.mark.parametrize(
    "character", ["\0", "\t", "\u200b", "\ufe0f", "\udc80", "\U0001f600", "日"]
)
def test_any_character_at_all_can_be_drawn(character):
    text = f"a{character}b"
    assert font.render(text, 2).width == font.width_of(text, 2) > font.width_of("ab", 2)


def test_wrapping_keeps_runs_of_spaces_within_a_line_and_drops_them_at_a_break():
    text = "F1: keys     F4: x-ray"
    assert font.wrap(text, 1, 500) == (text,)
    assert font.wrap(text, 1, font.width_of("F1: keys     F", 1)) == ("F1: keys", "F4: x-ray")


def test_a_word_too_long_for_a_line_is_cut():
    lines = font.wrap("m" * 50, 1, 60)
    assert "".join(lines) == "m" * 50
    assert all(font.width_of(line, 1) <= 60 for line in lines)
