"""Changes to the text of simcord's page as it is served. They quote its source, hence the exact pin."""

import json
from collections.abc import Mapping

from bot.language import Translator

_TAGS = '<link rel="stylesheet" href="/practice.css"><script type="module" src="/practice.js"></script>'

_RETOUCHES = {
    "/": {
        "</body>": f"{_TAGS}</body>",
        # A phone's keyboard would push the top of the suggestions off the screen.
        "initial-scale=1": "initial-scale=1, interactive-widget=resizes-content",
    },
    "/app.js": {
        'from "./actions.js"': 'from "./waiting.js"',
        # It would ask the server for its size whenever the keyboard came or went, and drop taps meanwhile.
        "presentation.observe();": "",
    },
    "/timeline.js": {
        # Its scrolling would undo ours.
        "if (!intent || ui.channel.hidden) return;": (
            "if (!intent || ui.channel.hidden) return;"
            'if (ui.timeline.hasAttribute("data-following") && intent.policy !== "target") return;'
        )
    },
    "/transport.js": {"export function": 'import { fetch } from "./resending.js";\nexport function'},
    "/select-drafts.js": {
        # A select would keep its choice when its message is edited, and ignore the same choice again.
        'dispatch("select", { control_key: key, values });': (
            '{ dispatch("select", { control_key: key, values }); state.drafts.delete(key); }'
        ),
        # Opening one redraws the pictures, and it would close on finding itself off the screen meanwhile.
        "if (rect.bottom <= 0 || rect.top >= viewportHeight)": (
            'if ((rect.bottom <= 0 || rect.top >= viewportHeight) && !wrap.closest("[data-following]"))'
        ),
        # It would refuse a choice while suggestions are fetched.
        "state.pendingAction || state.blocked": "state.blocked",
    },
    "/selects.js": {
        # In a form, it would count a menu's choices aloud, in English.
        'guidance.hidden = scope.startsWith("message") && ': "guidance.hidden = ",
    },
    "/commands.js": {
        # The picker would show an option under the name that it sends, and find a command by one name only.
        '"command-pill-label", option.name': '"command-pill-label", option.label',
        "[focused.name, focused.description": "[focused.label, focused.description",
        "({ name: option.name, value: option.name": "({ name: option.label, value: option.name",
        '`${option.name}${option.required ? ", req': '`${option.label}${option.required ? ", req',
        "(lowered.includes(needle))": '(lowered.includes(needle) || entry.path.join(" ").startsWith(needle))',
        # Enter would take the first suggestion, even in place of something that can be sent.
        "if (listItems.length) suggestionListbox": (
            "const option = optionsFor().find(({ name }) => name === owner.dataset.option);"
            "if (option && !optionValue(option).valid) suggestionListbox"
        ),
        # A phone's Enter would only go to the next option.
        "field.spellcheck = false;": 'field.spellcheck = false; field.enterKeyHint = "send";',
        # Nothing would be suggested before the first letter.
        'const current = String(field.value || "");': (
            "const current = field.value; queryAutocomplete(option, current);"
        ),
        # Suggestions would open again once one is chosen or the command is sent, or replace another list.
        "renderCompose({ focus: Boolean(next) });": (
            "renderCompose({ focus: Boolean(next) }); if (!next) clearPopup();"
        ),
        'field.addEventListener("focus", () => {': (
            'field.addEventListener("focus", () => { if (field.readOnly) return;'
        ),
        "if (!input || input.value !==": "if (!input || input !== currentPopupOwner || input.value !==",
        # Enter would erase the person who was just chosen.
        "restore ? fieldFor(restore.option) : null": (
            'restore ? (fieldFor(restore.option)?.closest("input") ?? chip) : null'
        ),
        # It would say that nothing matches while it is still asking.
        '? "Loading options failed" :': (
            '? "Loading options failed"'
            ' : autocomplete.state === "loading" && autocomplete.option === owner.dataset.option ? "…" :'
        ),
        # The top of a list would be under the toolbar.
        "rect.top - 16)": 'rect.top - 16 - document.getElementById("toolbar").offsetHeight)',
        # These read the same in both languages.
        "`OPTIONS MATCHING ${current.toUpperCase()}`": '"SUGGESTIONS"',
        "`OPTIONS MATCHING ${field.value.toUpperCase()}`": '"SUGGESTIONS"',
        "`OPTIONS MATCHING ${input.value.toUpperCase()}`": '"SUGGESTIONS"',
        "`+${optional} optional`": "`Options (${optional})`",
        '`+${remaining} ${displayed.length ? "more" : "options"}`': "`Options (${remaining})`",
    },
}

# The page speaks only English.
_WORDS = {
    "/composer.js": {"Send": "demo-send"},
    "/components.js": {"Cancel": "demo-cancel", "Submit": "demo-submit"},
    "/messages.js": {"Only you can see this": "demo-only-you", "Thinking…": "demo-thinking"},
    "/selects.js": {"Select an option": "demo-choose"},
    "/commands.js": {
        "Exit command mode": "demo-drop-command",
        "Loading commands": "demo-loading-commands",
        "Loading options failed": "demo-suggestions-failed",
        "No options match": "demo-no-suggestion",
        "MEMBERS": "demo-members",
        "ROLES": "demo-roles",
        "True": "demo-true",
        "False": "demo-false",
        "Choose file": "demo-choose-file",
        "This field is required.": "demo-required",
        "Choose an available option.": "demo-not-a-choice",
        "Enter a valid value.": "demo-invalid",
        "Value is outside the allowed range.": "demo-out-of-range",
        "Value length is outside the allowed range.": "demo-wrong-length",
    },
}


def _phrases(tr: Translator, names: Mapping[str, str]) -> dict[str, dict[str, str]]:
    """Return the changes where English is part of an expression."""

    def said(id: str) -> str:
        return json.dumps(tr.plain(id))

    return {
        "/": {"<title>SimCord Preview": f"<title>{tr.plain('demo-name')}"},
        "/composer.js": {
            "`${sendLabel} message (Enter)`": "sendLabel",
            "`Message ${channel.glyph}": f"{said('demo-write-in')} + ` ${{channel.glyph}}",
        },
        "/messages.js": {
            "`${invoker} used `": f'invoker + " " + {said("demo-used")} + " "',
            # Discord shows a command that was used under its reader's name for it.
            "const name = interaction.name ||": f"const name = {json.dumps(names)}[interaction.name] ||",
            '" (edited)"': f'" " + {said("demo-edited")}',
            # Pins are the only notices here.
            'appendMarkdownOrText(text, system.text || "", system.text_tokens, options);': (
                f"text.append({said('demo-pinned')}); content.replaceChildren(text);"
                "root.append(content); return;"
            ),
        },
    }


def retouched(tr: Translator, path: str, text: str, names: Mapping[str, str]) -> str:
    """Return one of simcord's files with our changes, and its words and commands' `names` translated."""
    words = {f'"{theirs}"': json.dumps(tr.plain(id)) for theirs, id in _WORDS.get(path, {}).items()}
    for theirs, ours in (_RETOUCHES.get(path, {}) | words | _phrases(tr, names).get(path, {})).items():
        assert theirs in text, f"simcord's {path} no longer holds {theirs}"
        text = text.replace(theirs, ours)
    return text
