"""Changes to the text of simcord's page as it is served. They quote its source, hence the exact pin."""

_TAGS = '<link rel="stylesheet" href="/practice.css"><script type="module" src="/practice.js"></script>'

_RETOUCHES = {
    "/": {"</body>": f"{_TAGS}</body>"},
    "/app.js": {'from "./actions.js"': 'from "./waiting.js"'},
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
        # It would refuse a choice while suggestions are fetched.
        "state.pendingAction || state.blocked": "state.blocked",
    },
    "/commands.js": {
        # The picker would show an option under the name that it sends, and find a command by one name only.
        '"command-pill-label", option.name': '"command-pill-label", option.label',
        "[focused.name, focused.description": "[focused.label, focused.description",
        "({ name: option.name, value: option.name": "({ name: option.label, value: option.name",
        '`${option.name}${option.required ? ", req': '`${option.label}${option.required ? ", req',
        "(lowered.includes(needle))": '(lowered.includes(needle) || entry.path.join(" ").startsWith(needle))',
    },
}


def retouched(path: str, text: str) -> str:
    for theirs, ours in _RETOUCHES.get(path, {}).items():
        assert theirs in text, f"simcord's {path} no longer holds {theirs}"
        text = text.replace(theirs, ours)
    return text
