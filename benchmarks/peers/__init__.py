"""What other tools do with the same input, each as a program of its own."""
