<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.coach" name="%view.coach" icon="icons/coach.svg"
        class="minesweeper.ui.coach.CoachView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.showCoach" name="%view.coach" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.coach"/>
    <command id="minesweeper.compare" name="%command.compare" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.coach.CompareHandler"/>
  </extension>

  <extension point="minesweeper.ui.board.tabFeatures">
    <feature id="minesweeper.feature.coach" class="minesweeper.ui.coach.CoachFeature"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="M1+K" commandId="minesweeper.showCoach"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.study?endof=perspective">
      <command commandId="minesweeper.showCoach"/>
    </menuContribution>
    <menuContribution locationURI="popup:minesweeper.popup.games?before=files">
      <command commandId="minesweeper.compare">
        <visibleWhen>
          <count value="2"/>
        </visibleWhen>
      </command>
    </menuContribution>
  </extension>
</plugin>
