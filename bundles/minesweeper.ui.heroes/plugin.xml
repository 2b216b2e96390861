<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="minesweeper.ui.board.tabFeatures">
    <feature id="minesweeper.feature.winReport" class="minesweeper.ui.heroes.result.WinReport"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.heroes" name="%view.heroes" icon="icons/heroes.svg" class="minesweeper.ui.heroes.board.HeroesView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.showHeroes" name="%command.showHeroes" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.heroes"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="M1+B" commandId="minesweeper.showHeroes"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=heroes">
      <command commandId="minesweeper.showHeroes"/>
    </menuContribution>
  </extension>
</plugin>
