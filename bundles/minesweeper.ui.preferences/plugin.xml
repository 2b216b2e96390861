<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="minesweeper.preferences.levels" name="%page.levels" class="minesweeper.ui.preferences.LevelsPage"/>
    <page id="minesweeper.preferences.rules" name="%page.rules" class="minesweeper.ui.preferences.RulesPage"/>
    <page id="minesweeper.preferences.look" name="%page.look" class="minesweeper.ui.preferences.LookPage"/>
    <page id="minesweeper.preferences.controls" name="%page.controls" class="minesweeper.ui.preferences.ControlsPage"/>
    <page id="minesweeper.preferences.speed" name="%page.speed" class="minesweeper.ui.preferences.SpeedPage"/>
    <page id="minesweeper.preferences.name" name="%page.name" class="minesweeper.ui.preferences.NamePage"/>
    <page id="minesweeper.preferences.language" name="%page.language" class="minesweeper.ui.preferences.LanguagePage"/>
  </extension>
</plugin>
