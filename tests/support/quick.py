"""The quick tier, for use while editing. It is found by rule, so there is no list to keep."""

from inspect import signature

LEFT_OUT = {"browser", "fuzz", "test_install.py"}
SHARED_SERVER = {"api", "client", "refusal"}


def quick_tier(items):
    """Every test that needs no fixture, and each file's first that needs only the shared server.

    Of a test with many cases, the first is taken.
    """
    chosen = {}
    for item in items:
        cases = item.callspec.params if hasattr(item, "callspec") else {}
        fixtures = signature(item.function).parameters.keys() - cases.keys()
        if not fixtures:
            chosen.setdefault((item.path, item.originalname), item)
        elif fixtures <= SHARED_SERVER:
            chosen.setdefault(item.path, item)
    return list(chosen.values())
