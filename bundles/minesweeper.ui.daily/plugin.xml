<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="minesweeper.ui.board.tabFeatures">
    <feature id="minesweeper.feature.dailyReport" class="minesweeper.ui.daily.DailyReport"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.calendar" name="%view.calendar" icon="icons/calendar.svg" class="minesweeper.ui.daily.calendar.CalendarView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.daily" name="%command.daily" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.daily.DailyHandler"/>
    <command id="minesweeper.calendar" name="%command.calendar" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.calendar"/>
    <command id="minesweeper.copyResult" name="%command.copyResult" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.daily.DailyHandler"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="M1+D" commandId="minesweeper.daily"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+D" commandId="minesweeper.calendar"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=dealing">
      <command commandId="minesweeper.daily"/>
    </menuContribution>
  </extension>
</plugin>
