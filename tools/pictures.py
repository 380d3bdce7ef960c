"""Makes the pictures in `docs/images`: a screenshot, and figures exported from the lab."""

from pathlib import Path

from line import Game
from line.coach import suggest
from tools.bench.stage import stage
from tools.long_game import storage_for

FOLDER = Path(__file__).parent.parent / "docs" / "images"
FIGURES = {
    "graph": "example=apart&mode=graph",
    "wave": "example=obstacle",
    "directed": "example=obstacle&algorithm=directed&step=6",
    "cup": "example=cup",
    "weight": "example=weight",
    "jump": "example=jump",
}


def main() -> None:
    game = Game(seed=11)
    for _ in range(34):
        game.move(*suggest(game))
    with stage() as on, on.cold("/micropython/index.html", stored=storage_for(game)) as page:
        page.set_viewport_size({"width": 880, "height": 600})
        page.emulate_media(reduced_motion="reduce")
        page.keyboard.press("h")
        page.wait_for_selector("[data-goal]")
        page.screenshot(path=FOLDER / "play.png")
        for name, address in FIGURES.items():
            page.evaluate("(address) => location.hash = address", "view=lab&" + address)
            page.wait_for_timeout(500)
            page.click('[data-action="share"]')
            with page.expect_download() as download:
                page.click('[data-action="export"]')
            download.value.save_as(FOLDER / f"{name}.svg")


if __name__ == "__main__":
    main()
