"""The table of maths topics. Links depend on every draw that their functions make."""

from mazesheets.content.topics import (
    adding,
    algebra,
    counting,
    decimal_sums,
    equations,
    fraction_sums,
    integers,
    measures,
    proportion,
    shares,
    tables,
)
from mazesheets.content.topics.topic import Topic
from mazesheets.words import N_

# A code holds a topic's position here, so a new one goes at the end. Menus sort them by age.
TOPICS = {
    "counting": Topic(N_("Counting on and back"), range(1, 4), counting.counting),
    "more-or-less": Topic(N_("One more, one less"), range(1, 4), counting.more_or_less),
    "number-bonds": Topic(N_("Number bonds"), range(1, 5), adding.number_bonds),
    "add": Topic(N_("Adding without carrying"), range(1, 5), adding.adding),
    "subtract": Topic(N_("Subtracting without borrowing"), range(1, 5), adding.subtracting),
    "add-carrying": Topic(N_("Adding with carrying"), range(2, 5), adding.carrying),
    "subtract-borrowing": Topic(N_("Subtracting with borrowing"), range(2, 5), adding.borrowing),
    "doubles-halves": Topic(N_("Doubles and halves"), range(2, 5), adding.doubles_and_halves),
    "missing-numbers": Topic(N_("Missing numbers"), range(2, 5), adding.missing_numbers),
    "place-value": Topic(N_("Place value"), range(2, 5), counting.place_value),
    "times-tables": Topic(N_("Times tables"), range(2, 5), tables.times_tables),
    "division-facts": Topic(N_("Division facts"), range(2, 5), tables.division_facts),
    "fraction-of-amount": Topic(
        N_("Fractions of an amount"), range(2, 5), shares.fraction_of_amount
    ),
    "long-multiplication": Topic(
        N_("Long multiplication"), range(3, 6), tables.long_multiplication
    ),
    "remainders": Topic(N_("Dividing with remainders"), range(3, 6), tables.remainders),
    "rounding": Topic(N_("Rounding"), range(3, 6), counting.rounding),
    "tens-hundreds": Topic(
        N_("Multiplying and dividing by 10 and 100"), range(3, 6), counting.tens_and_hundreds
    ),
    "equivalent-fractions": Topic(
        N_("Equivalent fractions"), range(3, 6), shares.equivalent_fractions
    ),
    "metric-units": Topic(N_("Metric units"), range(3, 6), measures.metric_units),
    "perimeter": Topic(N_("Perimeter"), range(3, 6), measures.perimeter),
    "area": Topic(N_("Area"), range(3, 6), measures.area),
    "simplest-form": Topic(N_("Simplest form"), range(4, 7), fraction_sums.simplest_form),
    "add-fractions": Topic(N_("Adding fractions"), range(4, 7), fraction_sums.add_fractions),
    "subtract-fractions": Topic(
        N_("Subtracting fractions"), range(4, 7), fraction_sums.subtract_fractions
    ),
    "multiply-fractions": Topic(
        N_("Multiplying fractions"), range(4, 7), fraction_sums.multiply_fractions
    ),
    "divide-fractions": Topic(
        N_("Dividing fractions"), range(4, 7), fraction_sums.divide_fractions
    ),
    "mixed-numbers": Topic(N_("Mixed numbers"), range(4, 7), fraction_sums.mixed_numbers),
    "add-decimals": Topic(N_("Adding decimals"), range(4, 7), decimal_sums.add_decimals),
    "subtract-decimals": Topic(
        N_("Subtracting decimals"), range(4, 7), decimal_sums.subtract_decimals
    ),
    "multiply-decimals": Topic(
        N_("Multiplying decimals"), range(4, 7), decimal_sums.multiply_decimals
    ),
    "divide-decimals": Topic(N_("Dividing decimals"), range(4, 7), decimal_sums.divide_decimals),
    "percentages": Topic(N_("Percentages"), range(4, 8), proportion.percentages),
    "ratio": Topic(N_("Ratio"), range(4, 7), proportion.ratio),
    "negatives": Topic(N_("Negative numbers"), range(4, 8), integers.negatives),
    "order-of-operations": Topic(
        N_("Order of operations"), range(4, 7), integers.order_of_operations
    ),
    "powers-and-roots": Topic(N_("Powers and roots"), range(4, 7), integers.powers_and_roots),
    "hcf": Topic(N_("Highest common factor"), range(4, 7), integers.highest_common_factor),
    "lcm": Topic(N_("Lowest common multiple"), range(4, 7), integers.lowest_common_multiple),
    "substitution": Topic(N_("Substitution"), range(4, 7), algebra.substitution),
    "like-terms": Topic(N_("Collecting like terms"), range(5, 8), algebra.like_terms),
    "expand-brackets": Topic(N_("Expanding brackets"), range(5, 8), algebra.expand_brackets),
    "one-step-equations": Topic(N_("One-step equations"), range(4, 7), equations.one_step),
    "two-step-equations": Topic(N_("Two-step equations"), range(5, 8), equations.two_steps),
    "unknowns-on-both-sides": Topic(
        N_("Unknowns on both sides"), range(5, 8), equations.both_sides
    ),
}
