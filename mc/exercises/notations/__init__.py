"""The ways that programs print states and moves. Each module finds one; none judges."""
