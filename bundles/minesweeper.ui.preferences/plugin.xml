<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="minesweeper.preferences.general" name="%page.general" class="minesweeper.ui.preferences.GeneralPage"/>
    <page id="minesweeper.preferences.levels" name="%page.levels" class="minesweeper.ui.preferences.LevelsPage"/>
    <page id="minesweeper.preferences.look" name="%page.look" class="minesweeper.ui.preferences.LookPage"/>
    <page id="minesweeper.preferences.advanced" name="%page.advanced" class="minesweeper.ui.preferences.AdvancedPage"/>
  </extension>
</plugin>
