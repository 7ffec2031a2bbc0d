import bot
import rules


def test_the_public_python_surface():
    assert bot.__all__ == ["create_bot"]
    assert rules.__all__ == [
        "Caller",
        "Fight",
        "Outcome",
        "Refusal",
        "apply",
        "choose",
        "commands",
        "legal_commands",
        "new_fight",
    ]
