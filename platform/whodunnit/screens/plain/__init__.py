"""Line by line: questions, games and reports, for any terminal, a pipe or a screen reader."""
