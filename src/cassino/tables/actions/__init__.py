"""What may be done at a table. Each function refuses, or gives the change to store.

A request may be repeated, so one that has been carried out already gives no change.
"""
