"""New packs, generated boards, translating, exporting and installing."""
