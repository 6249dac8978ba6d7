"""A property test whose examples are all refused would pass, having checked nothing."""


def reached_at_least(times):
    """Goes above `@given`. The test takes `reached` first, and calls it after its assertions."""

    def decorate(run_examples):
        def test():
            calls = []
            run_examples(lambda: calls.append(None))
            assert len(calls) >= times, f"Only {len(calls)} examples reach the assertions."

        return test

    return decorate
