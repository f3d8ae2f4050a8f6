PYTHON ?= python3

.PHONY: play test lint catalogs
play test lint catalogs:
	@$(PYTHON) run.py $@ $(ARGS)
