<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.today" name="%view.today" icon="icons/today.svg" class="minesweeper.ui.today.TodayView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.today" name="%view.today" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.today"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="F4" commandId="minesweeper.today"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.game?after=dealing">
      <command commandId="minesweeper.today"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:minesweeper.toolbar?endof=study">
      <command commandId="minesweeper.today" icon="icons/today.svg" tooltip="%command.today.tip"/>
    </menuContribution>
  </extension>
</plugin>
