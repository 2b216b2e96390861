<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="minesweeper.ui.board.dealers">
    <dealer id="no-guess" shapes="all" name="%dealer.noGuess" description="%dealer.noGuess.description"
        class="minesweeper.dealing.noguess.NoGuessDealer"/>
  </extension>

  <extension point="minesweeper.ui.board.judges">
    <judge id="minesweeper.judge" class="minesweeper.solver.judge.GuessJudge"/>
  </extension>

  <extension point="minesweeper.ui.board.overlays">
    <overlay id="minesweeper.overlay.odds" shapes="all" name="%command.odds" show="command" helps="true"
        class="minesweeper.ui.assist.odds.OddsOverlay"/>
  </extension>

  <extension point="minesweeper.ui.board.tabFeatures">
    <feature id="minesweeper.feature.assistant" class="minesweeper.ui.assist.board.AssistantFeature"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="minesweeper.editor.position" name="%editor.position" icon="icons/position.svg"
        class="minesweeper.ui.assist.position.PositionEditor"/>
  </extension>

  <extension point="minesweeper.ui.board.tabKinds">
    <kind id="position" editor="minesweeper.editor.position"/>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="minesweeper.context.position" name="%editor.position" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.hint" name="%command.hint" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:HINT"/>
    <command id="minesweeper.hintBack" name="%command.hintBack" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:HINT_BACK"/>
    <command id="minesweeper.odds" name="%command.odds" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:ODDS"/>
    <command id="minesweeper.solveOne" name="%command.solveOne" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:ONE_MOVE"/>
    <command id="minesweeper.solveCertain" name="%command.solveCertain" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:CERTAIN_MOVES"/>
    <command id="minesweeper.autoplay" name="%command.autoplay" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.handlers.AssistantHandler:PLAY_ON"/>
    <command id="minesweeper.autoplaySlow" name="%command.autoplaySlow" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.board.SpeedHandler:SLOW"/>
    <command id="minesweeper.autoplayNormal" name="%command.autoplayNormal" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.board.SpeedHandler:NORMAL"/>
    <command id="minesweeper.autoplayFast" name="%command.autoplayFast" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.board.SpeedHandler:FAST"/>
    <command id="minesweeper.autoplayInstant" name="%command.autoplayInstant" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.board.SpeedHandler:INSTANT"/>
    <command id="minesweeper.openPosition" name="%command.openPosition" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.position.OpenPositionHandler">
      <commandParameter id="text" name="text" optional="true"/>
      <commandParameter id="name" name="name" optional="true"/>
    </command>
    <command id="minesweeper.perfectGame" name="%command.perfectGame" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.assist.clicks.PerfectGameHandler"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="H" commandId="minesweeper.hint"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="M2+H" commandId="minesweeper.hintBack"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="O" commandId="minesweeper.odds"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="M2+N" commandId="minesweeper.solveOne"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="M2+C" commandId="minesweeper.solveCertain"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.board" sequence="M2+A" commandId="minesweeper.autoplay"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="H" commandId="minesweeper.hint"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="M2+H" commandId="minesweeper.hintBack"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="O" commandId="minesweeper.odds"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="M1+Z" commandId="minesweeper.undo"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="M1+C" commandId="minesweeper.copyPosition"/>
    <key schemeId="minesweeper.keys" contextId="minesweeper.context.position" sequence="M1+V" commandId="minesweeper.paste"/>
    <key schemeId="minesweeper.keys" sequence="M1+E" commandId="minesweeper.openPosition"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.study?endof=hints">
      <command commandId="minesweeper.hint"/>
      <command commandId="minesweeper.odds" style="toggle"/>
      <command commandId="minesweeper.autoplay" style="toggle"/>
      <command commandId="minesweeper.openPosition"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:minesweeper.toolbar?endof=hints">
      <command commandId="minesweeper.hint" icon="icons/hint.svg"/>
    </menuContribution>
  </extension>
</plugin>
