"""The topics of ages 9 and up."""

from mazesheets.content.topics import (
    algebra,
    decimal_sums,
    equations,
    fraction_sums,
    integers,
    proportion,
)
from mazesheets.content.topics.topic import Topic
from mazesheets.words import N_

SECONDARY = {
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
