"""Reports how an extreme request ends."""


def survives(label, function, *errors):
    """It may succeed or raise one of these errors, since the depth at which it fails may vary."""
    try:
        function()
    except errors:
        pass
    print(label, "survived")


def refused(source, names=None):
    """It must raise an error about size."""
    try:
        exec(source, names or {})
    except (MemoryError, OverflowError):
        print(source, "refused")
    else:
        print(source, "accepted")
