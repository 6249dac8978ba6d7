"""The figures of number and measure, in ems of the question's text."""
