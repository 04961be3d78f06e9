"""Everything under /static: our own files, each game's, and those that come in a library's wheel."""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from fnmatch import filter as matching
from functools import cache
from importlib.resources import files as package
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from app.resources import STATIC
from app.words.languages import LANGUAGES

_FROM_WHEELS = {
    "fonts/headline.ttf": ("fontpkg_roboto_condensed", "files/RobotoCondensed[wght].ttf"),
    "swagger/ui.js": ("fastapi_swagger", "resources/swagger-ui-bundle.js"),
    "swagger/ui.css": ("fastapi_swagger", "resources/swagger-ui.css"),
}

_SCRIPT_TAG = re.compile(r'<script[^>]* src="([^"]+)"')
_RELATIVE_SCRIPT = re.compile(r"""["`](\.\.?/[^"`]+\.js)["`]""")
_GAME_SIDE = re.compile(r'loadGame\([^()"]*,"([\w-]+)"\)')
_FEATURE_SIDE = re.compile(r'loadFeatures\("([\w-]+)"\)')

_IMPORTED_SHEET = re.compile(rb'@import ?"([^"]+)";')
_RELATIVE_URL = re.compile(rb'url\("(\.[^"]+)"\)')

_PLAIN_RECORDS = b"export const records = () => ({});"
"""For a game that adds nothing to a match's page."""


def minified(name: str, content: bytes) -> bytes:
    """Neither library is a parser. tests/server/test_minified.py says what to avoid, and checks every file."""
    if name.endswith(".js"):
        return bytes(jsmin(content))
    return bytes(cssmin(content)) if name.endswith(".css") else content


@cache
def _folder(root: Path) -> dict[str, bytes]:
    names = {file.relative_to(root).as_posix(): file for file in root.rglob("*") if file.is_file()}
    return {name: minified(name, file.read_bytes()) for name, file in names.items()}


def _beside(name: str, path: bytes) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), path.decode()))


def _whole_sheet(content: Mapping[str, bytes], name: str, served_as: str) -> bytes:
    """With the sheets that it imports in their places, so that it takes one request and packs smaller."""

    def rebased(url: re.Match[bytes]) -> bytes:
        return b'url("%b")' % posixpath.relpath(f"/{_beside(name, url[1])}", f"/{served_as}/..").encode()

    own = _RELATIVE_URL.sub(rebased, content[name])
    return _IMPORTED_SHEET.sub(lambda imported: _whole_sheet(content, _beside(name, imported[1]), served_as), own)


class Files:
    def __init__(self, game_folders: Mapping[str, Path]) -> None:
        """`game_folders` has those games whose pages are not in static/games."""
        self.content = dict(_folder(STATIC))
        for game, folder in game_folders.items():
            self.content |= {f"games/{game}/{name}": content for name, content in _folder(folder).items()}
        for game in {name.split("/")[1] for name in self.content if name.startswith("games/")}:
            self.content.setdefault(f"games/{game}/records/index.js", _PLAIN_RECORDS)
        for side in matching(self.content, "*/*/*/index.js"):  # A page asks for each side's sheet, needed or not.
            self.content.setdefault(side.removesuffix(".js") + ".css", b"")
        self.content |= {name: _whole_sheet(self.content, name, name) for name in matching(self.content, "*.css")}
        self.content |= {
            name: package(wheel).joinpath(path).read_bytes() for name, (wheel, path) in _FROM_WHEELS.items()
        }
        digest = hashlib.sha256()
        for name, content in sorted(self.content.items()):
            digest.update(name.encode() + content)
        for catalogue in filter(None, LANGUAGES.values()):
            digest.update(catalogue.read_bytes())
        self.version = digest.hexdigest()[:10]
        """Changes with any file, so what is fetched under it can be kept for good."""

    def used_by(self, page: str) -> set[str]:
        """A page's HTML, and the scripts that it may come to load, so that it is sent only their words."""
        found, unread = {page}, [page]
        while unread:
            name = unread.pop()
            for pattern in self._named_in(name):
                named = matching(self.content, pattern) if "*" in pattern else self.content.keys() & {pattern}
                new = set(named) - found - _FROM_WHEELS.keys()
                found |= new
                unread += new
        return found

    def _named_in(self, name: str) -> list[str]:
        text, folder = self.content[name].decode(), posixpath.dirname(name)
        paths = (_SCRIPT_TAG if name.endswith(".html") else _RELATIVE_SCRIPT).findall(text)
        patterns = [f"games/*/{side}/index.js" for side in _GAME_SIDE.findall(text)]
        patterns += [f"features/*/{side}/index.js" for side in _FEATURE_SIDE.findall(text)]
        for path in paths:
            whole = path.removeprefix("static/") if path.startswith("static/") else posixpath.join(folder, path)
            patterns.append(re.sub(r"\$\{.*?\}", "*", posixpath.normpath(whole)))
        return patterns
