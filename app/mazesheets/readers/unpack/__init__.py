"""A program that gives the cells of a workbook as a spreadsheet shows them.

A small file can ask for gigabytes. In a process of its own, one cap on memory and one on time cover
every such file in every format. The program imports nothing else of `mazesheets`, so that it starts
quickly. `readers/workbook.py` runs it.
"""
