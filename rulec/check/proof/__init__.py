"""What Z3 can decide about formulas and requirements. Whatever it cannot is no finding."""
