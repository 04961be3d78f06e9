"""Steady play with spectators coming and going, to see whether the server grows: uv run python -m bench.soak"""

import argparse
import time

from bench import rig


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    parser.add_argument("--gap-ms", type=int, default=200, help="between a show's commands: 0 fills the caches sooner")
    options = parser.parse_args()
    minutes = options.minutes
    rig.install_clients()
    with (
        rig.disk_folder() as folder,
        rig.tossup(f"sqlite:///{folder}/soak.db") as server,
        rig.driving(server, "throughput", rooms=50, gapMs=options.gap_ms, seconds=minutes * 60) as playing,
    ):
        made, began = rig.drive(server, "play", matches=1)["made"], time.monotonic()
        for minute in range(1, minutes + 1):
            with rig.crowd(server, made, 300):
                rig.drive(server, "latency", made=made, count=100, gapMs=20, warmUp=1)
                time.sleep(max(began + minute * 60 - time.monotonic(), 0))
                sockets, threads = len(server.process.net_connections()), server.process.num_threads()
                print(
                    f"{minute:3} min  {server.memory_kb() / 1024:6.1f} MB  {sockets} sockets  {threads} threads",
                    flush=True,
                )
        print(f"{rig.result_of(playing)['per_second']:.0f} commands a second throughout")


if __name__ == "__main__":
    main()
