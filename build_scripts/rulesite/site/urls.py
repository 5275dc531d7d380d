"""Where things are on the site, from its root."""

from urllib.parse import quote, urlencode

from gamerules import Calculator, Row, Table


def table_url(table: Table) -> str:
    return quote(f"{table.game.id}/tables/{table.id}/")


def row_url(row: Row) -> str:
    return f"{table_url(row.table)}#{row.id}"


def calculator_url(calculator: Calculator, **inputs: str) -> str:
    path = quote(f"{calculator.game.id}/calculators/{calculator.id}/")
    return f"{path}?{urlencode(inputs)}" if inputs else path
