<?xml version="1.0" encoding="UTF-8"?>
<feature id="minesweeper.analysis.feature" label="Minesweeper Analysis" version="1.1.0.qualifier">
  <requires>
    <import feature="minesweeper.feature"/>
  </requires>
  <plugin id="minesweeper.ui.analysis" version="0.0.0"/>
</feature>
