"""How fairly and how quickly a buzz is called.

python -m bench.fairness simulated   accuracy against gap and lag, drawn to docs/images/fairness.svg
python -m bench.fairness sockets     a real server in real time; wants a quiet machine
"""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path

from bench import fairness_simulated, fairness_sockets
from bench.fairness_simulated import Score
from tests.simulation.disk import scratch_database
from tests.support.server import ProcessServer

CHART = Path(__file__).parent.parent / "docs" / "images" / "fairness.svg"
TARGET_PATH = (140.0, 160.0)
TARGET_GAP_MS = 10
FAR_PATHS = ((20.0, 30.0), TARGET_PATH, (280.0, 320.0))
GAPS_MS = (1, 2, 3, 5, 10, 20, 50, 100, 200, 400)
SHOWS_AT_ONCE = 5


def report(what: str, score: Score) -> None:
    print(f"{what}: {score.called:,} of {score.races:,} called right; {score.first_arrival:,} by first arrival")


def simulated(races: int) -> None:
    with scratch_database() as database:
        (target,) = fairness_simulated.scores(database, TARGET_PATH, [TARGET_GAP_MS], races * 10)
        report("5 ms against 140 to 160 ms, presses 10 ms apart, 3 s after hello", target)
        curves = {path: fairness_simulated.scores(database, path, GAPS_MS, races) for path in FAR_PATHS}
    print(f"\nPercent called right (by first arrival), by gap in ms\n{'':12}" + "".join(f"{g:>11}" for g in GAPS_MS))
    for (least, most), scores in curves.items():
        cells = (f"{100 * s.called / races:.1f} ({100 * s.first_arrival / races:.0f})" for s in scores)
        print(f"{least:.0f} to {most:.0f}".ljust(12) + "".join(f" {cell:>10}" for cell in cells))
    draw(curves)


def draw(curves: dict[tuple[float, float], list[Score]]) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    figure = Figure(figsize=(10, 3.7), layout="constrained")
    panels = figure.subplots(1, len(curves), sharey=True)
    for panel, ((least, most), scores) in zip(panels, curves.items(), strict=True):
        panel.plot(GAPS_MS, [100 * s.called / s.races for s in scores], "o-", color="#0b5cad", label="Tossup")
        arrival = [100 * s.first_arrival / s.races for s in scores]
        panel.plot(GAPS_MS, arrival, "s--", color="#b8500a", markersize=4, label="First to arrive")
        beyond = "\n(past the 250 ms allowed for)" if most > 250 else ""
        panel.set_title(f"5 ms against {least:.0f} to {most:.0f} ms{beyond}", fontsize=11)
        panel.set(xscale="log", xlabel="Gap between the presses (ms)", ylim=(40, 103))
        panel.set_xticks(GAPS_MS, [str(gap) for gap in GAPS_MS], fontsize=8)
        panel.minorticks_off()
        panel.grid(color="#e4e4e4")
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].set_ylabel("Won by the earlier press (%)")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=2, frameon=False)
    CHART.parent.mkdir(exist_ok=True)
    with rc_context({"svg.hashsalt": "tossup", "svg.fonttype": "none"}):
        figure.savefig(CHART, metadata={"Date": None, "Creator": None})


async def over_sockets(server: ProcessServer, races: int) -> None:
    shows = [server.show() for _ in range(SHOWS_AT_ONCE + 1)]
    for show in shows:
        show.start()
    times = await fairness_sockets.call_times_ms(shows.pop(), races)
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    print(
        f"Press to the call on all four screens, {races} presses: median {cuts[49]:.1f} ms, "
        f"95th percentile {cuts[94]:.1f} ms, slowest {max(times):.1f} ms"
    )

    async def in_turn(number: int) -> Score:
        await asyncio.sleep(number * 0.17)  # Out of step, so that one show's presses do not hold up another's.
        return await fairness_sockets.score(shows[number], TARGET_PATH, TARGET_GAP_MS, races // SHOWS_AT_ONCE)

    scores = await asyncio.gather(*map(in_turn, range(SHOWS_AT_ONCE)))
    report("5 ms against 140 to 160 ms, presses 10 ms apart", Score(*map(sum, zip(*scores, strict=True))))


def sockets(races: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = ProcessServer(f"sqlite:///{Path(folder) / 'bench.db'}")
        try:
            asyncio.run(over_sockets(server, races))
        finally:
            server.stop()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("part", choices=("simulated", "sockets"))
    parser.add_argument("--races", type=int, default=200, help="for each figure (default 200)")
    options = parser.parse_args()
    (simulated if options.part == "simulated" else sockets)(options.races)
