"""Shares the tests out between processes, so that little is done twice and all end together."""

from xdist.scheduler import LoadFileScheduling

GROUPS = {
    "kits, the site and the tours": (
        "tests/printing/",
        "tests/offline/",
        "tests/engines/",
        "tests/cli/test_print.py",
        "tests/cli/test_site.py",
        "tests/released/test_answers.py",
        "tests/server/test_kit.py",
        "tests/server/test_openapi.py",
    ),
    "a snapshot of Python": (
        "tests/web/test_offline",
        "tests/web/test_daily.py",
        "tests/web/test_playing_on.py",
    ),
    "played rounds": ("tests/coach/", "tests/players/"),
    "compiled best replies": ("tests/envs/",),
    "plain answers": ("tests/conformance/",),
}
"""Files that have something dear in common. Any other file is a group by itself."""

LONGEST_FIRST = [
    *GROUPS.values(),
    ("tests/solver/", "tests/lab/", "tests/web/", "tests/server/test_fuzzing.py"),
    ("tests/certificate/", "tests/bots/", "tests/server/", "tests/installing/", "tests/cli/"),
]


def rank(test):
    ranks = (number for number, paths in enumerate(LONGEST_FIRST) if test.startswith(paths))
    return next(ranks, len(LONGEST_FIRST))


class InGroups(LoadFileScheduling):
    def _split_scope(self, nodeid):
        names = (name for name, paths in GROUPS.items() if nodeid.startswith(paths))
        return next(names, super()._split_scope(nodeid))
