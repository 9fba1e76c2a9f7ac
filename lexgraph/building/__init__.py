"""The stages of a build, in order. The folder cannot be called `build`, which is a public function."""
