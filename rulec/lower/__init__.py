"""From `Rules` to a `Machine`. Every optimisation is here, so both engines have it and agree."""
