from rules.combat.actions.describing import clean_words


def test_a_run_of_blank_lines_becomes_one():
    assert clean_words("Il salue.\n\n \n\nPuis il dégaine.") == "Il salue.\n\nPuis il dégaine."
