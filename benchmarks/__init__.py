"""Times Rulesite beside its alternatives. Run: python run.py bench"""
