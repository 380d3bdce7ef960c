"""The files that come with the package: messages, markup, tables and the source itself."""

PACKAGE_FOLDER = __file__.replace("\\", "/").rsplit("/", 2)[0]


def read_resource(name: str) -> str:
    with open(PACKAGE_FOLDER + "/" + name, encoding="utf-8") as file:
        return file.read()
