"""Events, reasons, rules and reports as sentences. No Rich, and no HTML."""
