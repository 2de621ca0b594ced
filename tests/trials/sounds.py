#!/usr/bin/env python3
"""Records the game's sounds on a PulseAudio null sink, and holds them against their files.

It then plays the same files as the recordings of words, which take another way to the loudspeaker.

Needs pulseaudio and pulseaudio-utils, and the `play_cues` target. It listens in real time, so it stays out of CI.
"""

from __future__ import annotations

import array
import os
import subprocess
import sys
import tempfile
import time
import wave
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CUES = ["flip", "match", "miss", "your_turn", "celebration"]
FILES = [ROOT / f"common/assets/sounds/{cue}.wav" for cue in CUES]
RATE = 22050


def bursts(samples: array.array[int], floor: float) -> list[tuple[float, int]]:
    """The length in seconds and the peak of each stretch of sound, between silences of half a second."""
    stretches: list[list[int]] = []
    for at, sample in enumerate(samples):
        if abs(sample) > floor:
            if not stretches or at - stretches[-1][1] > RATE // 2:
                stretches.append([at, at])
            stretches[-1][1] = at
    return [((end - start) / RATE, max(abs(each) for each in samples[start : end + 1])) for start, end in stretches]


def record(folder: str, volume: str, words: list[Path]) -> array.array[int]:
    with tempfile.TemporaryFile() as recording:
        command = ["parec", "-d", "nul.monitor", "--latency-msec=20", "--channels=1", f"--rate={RATE}", "--format=s16le"]
        recorder = subprocess.Popen(command, stdout=recording)
        subprocess.run([ROOT / "build/release/tests/play_cues", folder, volume, *words], check=True, timeout=60)
        recorder.terminate()
        recorder.wait()
        recording.seek(0)
        return array.array("h", recording.read())


def holds(folder: str, volume: int, words: list[Path]) -> bool:
    gain = (volume / 100) ** 3
    heard = bursts(record(folder, str(volume), words), 200 * gain)
    good = len(heard) == len(CUES)
    for cue, path, (length, peak) in zip(CUES, FILES, heard):
        with wave.open(str(path)) as file:
            ((its_length, its_peak),) = bursts(array.array("h", file.readframes(file.getnframes())), 200)
        print(f"volume {volume}: {cue} lasts {length:.2f} s of {its_length:.2f}, at {peak / its_peak:.2f} of its peak")
        good = good and abs(length - its_length) < 0.03 and abs(peak / its_peak / gain - 1) < 0.15
    return good


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_RUNTIME_DIR=folder, HOME=folder, PULSE_SERVER=f"unix:{folder}/pulse/native")
        modules = ["-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=nul"]
        server = subprocess.Popen(["pulseaudio", "-n", "--exit-idle-time=-1", *modules], stderr=subprocess.DEVNULL)
        try:
            time.sleep(2)
            results = [holds(folder, 100, []), holds(folder, 50, []), holds(folder, 100, FILES), holds(folder, 50, FILES)]
            muted = record(folder, "muted", []) + record(folder, "muted", FILES)
            print(f"muted: a peak of {max(abs(each) for each in muted)} in {len(muted) / RATE:.0f} s")
            return 0 if all(results) and not any(muted) else 1
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    sys.exit(main())
