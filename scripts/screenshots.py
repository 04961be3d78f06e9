"""Makes the README's pictures from a real server: uv run python -m scripts.screenshots"""

import io
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from tests.support.browser import LAPTOP, PHONE, Screens, chromium
from tests.support.server import ThreadServer

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "images"
TV = {"viewport": {"width": 1600, "height": 900}}
SETTLE_MS = 5_000


def _save(page: Any, name: str) -> None:
    page.wait_for_timeout(SETTLE_MS)
    Image.open(io.BytesIO(page.screenshot())).save(FOLDER / f"{name}.webp", quality=88)


def _open_tossup(show: Any) -> str:
    """Plays into a match's second game, with server dice. Returns the key of a contestant's phone."""
    phone = show.join("Red")
    show.send("seat", seat="b", contestant=phone["contestant"])
    show.start(a="Blue")
    show.play_until("game_over")
    show.send("next")
    show.play_until("ready")
    show.play_until("ready")
    show.send("ask")
    return str(phone["key"])


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        server, screens = ThreadServer(f"sqlite:///{folder}/pictures.db"), Screens(browser)
        while True:  # Until the dice give a position with something to look at.
            show = server.show("High Rollers", answer_seconds=0)
            key, view = _open_tossup(show), show.view()
            if view["game"] == 2 and any(row["held_by"] for row in view["rows"]) and view["question"]["choices"]:
                show.send("buzz", seat="b")
                show.send("judge", correct=True)
                if len(options := show.send("roll")["options"]) > 1:
                    break
        show.send("select", numbers=options[-1])
        phone = screens.open(f"{server.url}/join#show={show.id}&key={key}", PHONE, device_scale_factor=2)
        board = screens.open(show.links["board"], TV)
        _save(board, "board")
        board.close()
        _save(screens.open(show.links["host"].replace("127.0.0.1", "localhost"), LAPTOP), "console")
        for _ in range(3):
            show.send("undo")
        _save(phone, "phone")
        screens.close()
        server.stop()


if __name__ == "__main__":
    main()
