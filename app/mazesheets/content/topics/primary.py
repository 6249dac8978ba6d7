"""The topics of ages 3 to 10."""

from mazesheets.content.topics import adding, counting, measures, shares, tables
from mazesheets.content.topics.topic import Topic
from mazesheets.words import N_

PRIMARY = {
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
}
