"""`rulesite new`: makes a small working site."""

from rulesite.scaffold.new_site import make_site

__all__ = ["make_site"]
