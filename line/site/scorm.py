OPTIONS = ()
PACKAGE = "line-scorm.zip"


def package(r, c):
    return b""
