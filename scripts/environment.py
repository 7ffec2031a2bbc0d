"""Sets up `.venv` inside the checkout, with nothing but Python, and runs a program from it."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV, TOOLS = ROOT / ".venv", ROOT / ".tools"
WINDOWS = os.name == "nt"
UV = "uv>=0.8,<1"

# The locale files cannot be read before their library is installed.
_WORDS = {
    "old": ("Tenancier needs Python 3.11 or later.", "Tenancier demande Python 3.11 ou plus récent."),
    "uv": ("Installing uv in .tools…", "Installation de uv dans .tools…"),
    "install": ("Installing the dependencies in .venv…", "Installation des dépendances dans .venv…"),
    "no-pip": (
        "This Python has neither pip nor venv: install one (python3-venv on Debian and Ubuntu), or uv.",
        "Ce Python n'a ni pip ni venv : installez l'un d'eux (python3-venv sous Debian et Ubuntu), ou uv.",
    ),
    "failed": (
        "Setting up failed: see above, check your connection, and try again.",
        "L'installation a échoué : voyez ci-dessus, vérifiez votre connexion et réessayez.",
    ),
}


def _words(id: str) -> str:
    return _WORDS[id][(os.environ.get("LC_ALL") or os.environ.get("LANG", "")).startswith("fr")]


def program(name: str, venv: Path = VENV) -> Path:
    return venv / "Scripts" / f"{name}.exe" if WINDOWS else venv / "bin" / name


def _call(*command: object) -> None:
    # Progress goes to stderr, so that the program's own output can be piped.
    if subprocess.call([str(part) for part in command], cwd=ROOT, stdout=sys.stderr):
        sys.exit(_words("failed"))


def _works(*arguments: object) -> bool:
    return not subprocess.run([sys.executable, *map(str, arguments)], capture_output=True).returncode


def _uv() -> str:
    folders = os.pathsep.join(str(TOOLS / folder) for folder in ("bin", "Scripts"))
    if not shutil.which("uv", path=folders):
        print(_words("uv"), file=sys.stderr)
        quiet = ("install", "--quiet", "--disable-pip-version-check")
        if _works("-m", "venv", TOOLS):
            _call(program("python", TOOLS), "-m", "pip", *quiet, UV)
        elif _works("-m", "pip", "--version"):
            _call(sys.executable, "-m", "pip", *quiet, "--upgrade", "--target", TOOLS, UV)
    return shutil.which("uv", path=folders) or shutil.which("uv") or sys.exit(_words("no-pip"))


def prepare(*, tools: bool) -> None:
    """Install the locked dependencies, and with `tools` those of the tests, unless that is done already."""
    if tuple(sys.version_info) < (3, 11):
        sys.exit(_words("old"))
    sources = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.lock"))
    wanted = hashlib.sha256(sources + bytes(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    installed = stamp.read_text().split() if stamp.exists() and program("python").exists() else []
    if wanted in installed and ("tools" in installed or not tools):
        return
    uv = _uv()
    print(_words("install"), file=sys.stderr)
    if wanted not in installed:
        _call(uv, "venv", "--quiet", "--clear", "--python", sys.executable, VENV)
    extras = ("--editable", ".[demo,postgres]", *(("--group", "dev") if tools else ()))
    locked = ("--constraint", "requirements.lock", "--compile-bytecode")
    _call(uv, "pip", "install", "--python", program("python"), *locked, *extras)
    stamp.write_text(f"{wanted} {'tools' if tools else ''}")


def become(name: str, *arguments: str) -> NoReturn:
    """Replace this process, so that signals and the exit status are the program's own."""
    command = [str(program(name)), *arguments]
    if not WINDOWS:
        os.execv(command[0], command)
    process = subprocess.Popen(command)
    while True:
        try:
            sys.exit(process.wait())
        except KeyboardInterrupt:
            continue  # the program got it too, and is closing
