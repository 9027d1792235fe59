"""The pages of the notebook: map, sheet, casebook, journal and the rest."""
