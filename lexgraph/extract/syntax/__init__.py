"""From trees to the instances of each relation, and which of them to distrust."""
