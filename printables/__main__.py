"""Lets ``python -m printables`` run the command."""

from printables.cli import main

if __name__ == "__main__":
    main()
