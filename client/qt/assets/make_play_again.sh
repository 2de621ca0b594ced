#!/usr/bin/env bash
# Draws play_again.svg with its question in each language. Needs rsvg-convert and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"

draw() {
    sed "s/Do you want to play again?/$2/" play_again.svg | rsvg-convert -w 880 |
        convert - -background white -alpha remove +dither -colors 255 -strip "PNG8:$1"
}

draw play_again.png "Do you want to play again?"
draw play_again_fr.png "Veux-tu rejouer ?"
draw play_again_it.png "Vuoi giocare ancora?"
