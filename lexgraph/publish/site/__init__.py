"""The dictionary as web pages: the static site, and the templates that the workbench builds on."""
