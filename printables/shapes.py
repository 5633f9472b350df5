"""The built-in picture boards. A name that has been released never changes its boxes.

No hole or notch is one box wide, so any two neighbouring dots may be joined.
"""

SHAPES = {
    "fish": ".XX./XXXX/XXXX/.XX.",
    "icecream": ".XXX./XXXXX/XXXXX",
    "rocket": ".XXX./.XXX./.XXX./XXXXX",
    "cat": ".XX./XXXX/XXXX/XXXX",
    "car": "..XX../XXXXXX/XXXXXX",
    "crown": "X..X..X/XXXXXXX/XXXXXXX",
    "boat": "..XXX../..XXX../XXXXXXX/.XXXXX.",
    "heart": "XX..XX/XXXXXX/XXXXXX/.XXXX./..XX..",
    "robot": "XXXXXX/XX..XX/XX..XX/XXXXXX/XX..XX",
    "house": "..XX../.XXXX./XXXXXX/XXXXXX/XX..XX/XX..XX",
    "train": "XXXX..../X..X..../X..XXXXX/XXXXXXXX/XXXXXXXX",
    "tree": ".XXXX./XXXXXX/XXXXXX/XXXXXX/.XXXX./..XX../..XX..",
    "butterfly": "XXX..XXX/XXX..XXX/XXXXXXXX/.XXXXXX./.XX..XX./.XX..XX.",
    "castle": "XX....XX/XX....XX/XXXXXXXX/XXXXXXXX/XXXXXXXX/XXX..XXX/XXX..XXX",
    "balloon": "..XXXX../.XXXXXX./XXXXXXXX/XXXXXXXX/XXXXXXXX/XXXXXXXX/.XXXXXX./..XXXX..",
}
