"""A whole class's outputs, marked for a gradebook. A score is right, or it is withheld."""
