"""Hear the same words on an emulated Raspberry Pi 4 and Pi 5, and compare time and verdicts.

    python scripts/check/pi.py SPEECH_FOLDER WORK_FOLDER [--every 38] [--plain-graph]

It needs Debian's qemu-user, micromamba, uv (the `bench` extra) and the Whisper model, and takes
about ten minutes. The speech folder holds cases.tsv, with the columns topic, letter and audio.
An emulator's times are good only as a ratio. It exits with 1 if the Pi 4 takes over twice as long,
or rules otherwise.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import mean, median

from foreign_python import VERSION, install_wheel, make_python, need

MOST_TIMES_SLOWER = 2
# qemu's name for each board's processor, its part number, and its features beyond the usual.
BOARDS = {"Pi 5": ("cortex-a76", "0xd0b", "asimddp"), "Pi 4": ("cortex-a72", "0xd08", "")}
CORE = """processor\t: {number}
Features\t: fp asimd evtstrm crc32 cpuid {features}
CPU implementer\t: 0x41
CPU architecture: 8
CPU variant\t: 0x0
CPU part\t: {part}
CPU revision\t: 1

"""
# The real command, with its stopwatch on CPU time, which other programs disturb less.
PROGRAM = """
import sys, time
time.perf_counter = time.process_time
if sys.argv.pop(1) == "plain":
    from voicegame.weights import without_dot_product
    without_dot_product.lacks_dot_product = lambda: False
from voicegame.app.cli import main
main()
"""


def write_batch(speech: Path, every: int, path: Path) -> None:
    with (speech / "cases.tsv").open(encoding="utf-8") as table:
        cases = list(csv.DictReader(table, delimiter="\t"))[::every]
    with path.open("w", encoding="utf-8", newline="") as batch:
        rows = [(case["topic"], case["letter"], speech / case["audio"]) for case in cases]
        csv.writer(batch).writerows([("topic", "letter", "audio"), *rows])


def rulings(board: str, python: Path, batch: Path, graph: str) -> list[dict]:
    processor, part, features = BOARDS[board]
    system = python / "aarch64-conda-linux-gnu" / "sysroot"
    # ONNX Runtime chooses its kernels by this file, and would otherwise read the host's.
    (system / "proc").mkdir(exist_ok=True)
    cores = (CORE.format(number=n, part=part, features=features) for n in range(os.cpu_count()))
    (system / "proc" / "cpuinfo").write_text("".join(cores))
    emulated = ["qemu-aarch64", "-cpu", processor, "-L", system, python / f"bin/python{VERSION}"]
    judge = ["judge", "--engine=whisper", "--json", "--batch", batch]
    run = subprocess.run(
        [*emulated, "-I", "-c", PROGRAM, graph, *judge],
        env=os.environ | {"VOICEGAME_HOME": str(batch.parent / "home")},
        stdout=subprocess.PIPE,
        check=True,
    )
    return [json.loads(line) for line in run.stdout.splitlines()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("speech", type=Path)
    parser.add_argument("work", type=Path, help="where the ARM Python is kept")
    parser.add_argument("--every", type=int, default=38, help="take every nth recording")
    parser.add_argument("--plain-graph", action="store_true", help="give the Pi 4 the Pi 5's graph")
    given = parser.parse_args()
    need({"qemu-aarch64": "qemu-user"})
    python, batch = given.work.resolve() / "arm", given.work.resolve() / "words.csv"
    make_python(python, "linux-aarch64", "sysroot_linux-aarch64=2.28")
    install_wheel(python / f"lib/python{VERSION}/site-packages", "aarch64-manylinux_2_28")
    write_batch(given.speech.resolve(), given.every, batch)

    graph = "plain" if given.plain_graph else "chosen"
    five, four = (rulings(board, python, batch, graph) for board in BOARDS)
    pairs = list(zip(five, four, strict=True))
    for pair in pairs:
        print(*(f"{r['ms'] / 1000:6.1f} s {r['verdict']:<7}{r['heard'][:24]:<25}" for r in pair))
    for board, ruled in zip(BOARDS, (five, four), strict=True):
        times = [ruling["ms"] / 1000 for ruling in ruled]
        print(f"{board}: {mean(times):.1f} s a word on average, median {median(times):.1f} s")
    slower = sum(ruling["ms"] for ruling in four) / sum(ruling["ms"] for ruling in five)
    same = sum(one["verdict"] == other["verdict"] for one, other in pairs)
    print(f"The Pi 4 takes {slower:.2f} times as long. {same} of {len(pairs)} verdicts agree.")
    return 0 if slower <= MOST_TIMES_SLOWER and same == len(pairs) else 1


if __name__ == "__main__":
    sys.exit(main())
