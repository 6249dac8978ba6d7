"""Sheets of one rule on many grids, shapes and seeds."""

SETTINGS = [
    {},
    {"level": 2},
    {"grid": "hex", "algorithm": "prim"},
    {"shape": "heart", "size": 14, "placement": "longest"},
    {"grid": "polar", "size": 11, "algorithm": "backtracker"},
]


def sheets(make, **rule):
    return [
        make(seed=seed, solution=True, **rule, **more).data()
        for more in SETTINGS
        for seed in range(8)
    ]
