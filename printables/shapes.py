"""The built-in picture boards. A name that has been released never changes its boxes."""

SHAPES = {
    "rocket": "..X../.XXX./.XXX./.XXX./.XXX./XXXXX",
    "heart": "XX..XX/XXXXXX/XXXXXX/.XXXX./..XX..",
}
