"""Any game Powered by the Apocalypse, played by post from a file of rules."""
