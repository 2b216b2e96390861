<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="skins" name="Skins" schema="schema/skins.exsd"/>
  <extension-point id="dealers" name="Dealers" schema="schema/dealers.exsd"/>
  <extension-point id="overlays" name="Overlays" schema="schema/overlays.exsd"/>
  <extension-point id="tabFeatures" name="Tab Features" schema="schema/tabFeatures.exsd"/>
  <extension-point id="tabKinds" name="Tab Kinds" schema="schema/tabKinds.exsd"/>
  <extension-point id="judges" name="Judges" schema="schema/judges.exsd"/>

  <extension point="minesweeper.ui.board.skins">
    <skin id="classic" shapes="all" name="%skin.classic" class="minesweeper.ui.board.skins.ClassicSkin"/>
    <skin id="modern" shapes="all" name="%skin.modern" class="minesweeper.ui.board.skins.ModernSkin"/>
    <skin id="modern.green" shapes="all" name="%skin.modern.green"
        class="minesweeper.ui.board.skins.ModernSkin:GREEN"/>
    <skin id="modern.sand" shapes="all" name="%skin.modern.sand"
        class="minesweeper.ui.board.skins.ModernSkin:SAND"/>
    <skin id="modern.contrast" shapes="all" name="%skin.modern.contrast"
        class="minesweeper.ui.board.skins.ModernSkin:HIGH_CONTRAST"/>
    <skin id="modern.colourBlind" shapes="all" name="%skin.modern.colourBlind"
        class="minesweeper.ui.board.skins.ModernSkin:COLOUR_BLIND"/>
  </extension>
  <extension point="minesweeper.ui.board.dealers">
    <dealer id="safe" shapes="all" name="%dealer.safe" description="%dealer.safe.description"
        instant="true" class="minesweeper.ui.board.extensions.SafeStartDealer"/>
    <dealer id="opening" shapes="all" name="%dealer.opening" description="%dealer.opening.description"
        instant="true" class="minesweeper.ui.board.extensions.OpeningStartDealer"/>
  </extension>
  <extension point="minesweeper.ui.board.overlays">
    <overlay id="minesweeper.overlay.pointer" shapes="all" name="%overlay.pointer" show="always" helps="false"
        class="minesweeper.ui.board.overlays.PointerTrail"/>
    <overlay id="minesweeper.overlay.mousePath" shapes="all" name="%overlay.mousePath" show="command" helps="false"
        class="minesweeper.ui.board.overlays.MousePath"/>
  </extension>

  <extension point="org.eclipse.ui.editors">
    <editor id="minesweeper.editor.board" name="%editor.board" icon="icons/fresh.svg"
        class="minesweeper.ui.board.editor.BoardEditor"/>
  </extension>
  <extension point="minesweeper.ui.board.tabKinds">
    <kind id="game" editor="minesweeper.editor.board"/>
    <kind id="replay" editor="minesweeper.editor.board"/>
  </extension>
  <extension point="org.eclipse.ui.elementFactories">
    <factory id="minesweeper.editor.boardInput" class="minesweeper.ui.board.editor.TabInputFactory"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.newGame" name="%command.newGame" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.newTab" name="%command.newTab" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.beginner" name="%command.beginner" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.intermediate" name="%command.intermediate" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.expert" name="%command.expert" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.custom" name="%command.custom" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.waysToPlay" name="%command.waysToPlay" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.welcome.WaysHandler"/>
    <command id="minesweeper.chooseGame" name="%command.chooseGame" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.pause" name="%command.pause" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PAUSE"/>
    <command id="minesweeper.undo" name="%command.undo" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:UNDO"/>
    <command id="minesweeper.retry" name="%command.retry" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:RETRY"/>
    <command id="minesweeper.flagMode" name="%command.flagMode" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.SwitchHandler:flagMode"/>
    <command id="minesweeper.openCell" name="%command.openCell" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:OPEN_CELL"/>
    <command id="minesweeper.markCell" name="%command.markCell" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:MARK_CELL"/>
    <command id="minesweeper.cursorLeft" name="%command.cursorLeft" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CURSOR_LEFT"/>
    <command id="minesweeper.cursorRight" name="%command.cursorRight" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CURSOR_RIGHT"/>
    <command id="minesweeper.cursorUp" name="%command.cursorUp" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CURSOR_UP"/>
    <command id="minesweeper.cursorDown" name="%command.cursorDown" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CURSOR_DOWN"/>
    <command id="minesweeper.cursorNext" name="%command.cursorNext" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CURSOR_NEXT"/>
    <command id="minesweeper.pageLeft" name="%command.pageLeft" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PAGE_LEFT"/>
    <command id="minesweeper.pageRight" name="%command.pageRight" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PAGE_RIGHT"/>
    <command id="minesweeper.pageUp" name="%command.pageUp" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PAGE_UP"/>
    <command id="minesweeper.pageDown" name="%command.pageDown" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PAGE_DOWN"/>
    <command id="minesweeper.cancel" name="%command.cancel" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CANCEL"/>
    <command id="minesweeper.open" name="%command.open" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.reopenClosed" name="%command.reopenClosed" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.saveBoard" name="%command.saveBoard" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SAVE"/>
    <command id="minesweeper.saveGame" name="%command.saveGame" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SAVE_GAME"/>
    <!-- In no list. A key that a player gave to Save as a Picture in 1.1.0 opens Share, which starts on the card. -->
    <command id="minesweeper.savePicture" name="%command.share"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SHARE"/>
    <command id="minesweeper.share" name="%command.share" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SHARE"/>
    <command id="minesweeper.copyBoard" name="%command.copyBoard" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:COPY_BOARD"/>
    <command id="minesweeper.copyCode" name="%command.copyCode" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:COPY_CODE"/>
    <command id="minesweeper.copyPosition" name="%command.copyPosition" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:COPY_POSITION"/>
    <command id="minesweeper.paste" name="%command.paste" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.OpenHandler"/>
    <command id="minesweeper.zoomIn" name="%command.zoomIn" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:ZOOM_IN"/>
    <command id="minesweeper.zoomOut" name="%command.zoomOut" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:ZOOM_OUT"/>
    <command id="minesweeper.zoomToFit" name="%command.zoomToFit" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:ZOOM_TO_FIT"/>
    <command id="minesweeper.sounds" name="%command.sounds" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.SwitchHandler:sounds"/>
    <command id="minesweeper.counters" name="%command.counters" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.SwitchHandler:counters"/>
    <command id="minesweeper.chooseCounters" name="%command.chooseCounters" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:CHOOSE_COUNTERS"/>
    <command id="minesweeper.sideBySide" name="%command.sideBySide" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SIDE_BY_SIDE"/>
    <command id="minesweeper.mousePath" name="%overlay.mousePath" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:MOUSE_PATH"/>
    <command id="minesweeper.watch" name="%command.watch" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:WATCH"/>
    <command id="minesweeper.race" name="%command.race" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:RACE"/>
    <command id="minesweeper.stepBack" name="%command.stepBack" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:STEP_BACK"/>
    <command id="minesweeper.stepForward" name="%command.stepForward" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:STEP_FORWARD"/>
    <command id="minesweeper.slower" name="%command.slower" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:SLOWER"/>
    <command id="minesweeper.faster" name="%command.faster" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:FASTER"/>
    <command id="minesweeper.playFromHere" name="%command.playFromHere" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.board.commands.BoardHandler:PLAY_FROM_HERE"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="F2" commandId="minesweeper.newGame"/>
    <key schemeId="minesweeper.keys" sequence="M1+T" commandId="minesweeper.newTab"/>
    <key schemeId="minesweeper.keys" sequence="M1+1" commandId="minesweeper.beginner"/>
    <key schemeId="minesweeper.keys" sequence="M1+2" commandId="minesweeper.intermediate"/>
    <key schemeId="minesweeper.keys" sequence="M1+3" commandId="minesweeper.expert"/>
    <key schemeId="minesweeper.keys" sequence="M1+N" commandId="minesweeper.chooseGame"/>
    <key schemeId="minesweeper.keys" sequence="M1+4" commandId="minesweeper.custom"/>
    <key schemeId="minesweeper.keys" sequence="P" commandId="minesweeper.pause" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+Z" commandId="minesweeper.undo" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+R" commandId="minesweeper.retry"/>
    <key schemeId="minesweeper.keys" sequence="M" commandId="minesweeper.flagMode" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="SPACE" commandId="minesweeper.openCell" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="F" commandId="minesweeper.markCell" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="ARROW_LEFT" commandId="minesweeper.cursorLeft" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="ARROW_RIGHT" commandId="minesweeper.cursorRight" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="ARROW_UP" commandId="minesweeper.cursorUp" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="ARROW_DOWN" commandId="minesweeper.cursorDown" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="N" commandId="minesweeper.cursorNext" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="HOME" commandId="minesweeper.pageLeft" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="END" commandId="minesweeper.pageRight" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="PAGE_UP" commandId="minesweeper.pageUp" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="PAGE_DOWN" commandId="minesweeper.pageDown" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="ESC" commandId="minesweeper.cancel" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+O" commandId="minesweeper.open"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+T" commandId="minesweeper.reopenClosed"/>
    <key schemeId="minesweeper.keys" sequence="M1+S" commandId="minesweeper.saveBoard"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+S" commandId="minesweeper.saveGame"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+C" commandId="minesweeper.copyBoard" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+C" commandId="minesweeper.copyPosition" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+V" commandId="minesweeper.paste" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1++" commandId="minesweeper.zoomIn"/>
    <key schemeId="minesweeper.keys" sequence="M1+=" commandId="minesweeper.zoomIn"/>
    <key schemeId="minesweeper.keys" sequence="M1+NUMPAD_ADD" commandId="minesweeper.zoomIn"/>
    <key schemeId="minesweeper.keys" sequence="M1+-" commandId="minesweeper.zoomOut"/>
    <key schemeId="minesweeper.keys" sequence="M1+NUMPAD_SUBTRACT" commandId="minesweeper.zoomOut"/>
    <key schemeId="minesweeper.keys" sequence="M1+0" commandId="minesweeper.zoomToFit"/>
    <key schemeId="minesweeper.keys" sequence="M1+NUMPAD_0" commandId="minesweeper.zoomToFit"/>
    <key schemeId="minesweeper.keys" sequence="M1+\" commandId="minesweeper.sideBySide"/>
    <key schemeId="minesweeper.keys" sequence="F8" commandId="minesweeper.counters"/>
    <key schemeId="minesweeper.keys" sequence="R" commandId="minesweeper.watch" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M2+R" commandId="minesweeper.race" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="," commandId="minesweeper.stepBack" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="." commandId="minesweeper.stepForward" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="[" commandId="minesweeper.slower" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="]" commandId="minesweeper.faster" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M2+T" commandId="minesweeper.mousePath" contextId="minesweeper.context.board"/>
    <key schemeId="minesweeper.keys" sequence="M1+CR" commandId="minesweeper.playFromHere" contextId="minesweeper.context.board"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=new">
      <command commandId="minesweeper.newGame"/>
      <command commandId="minesweeper.newTab"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=levels">
      <dynamic id="minesweeper.levelsMenu" class="minesweeper.ui.board.commands.LevelsMenu"/>
      <menu id="minesweeper.menu.moreLevels" label="%menu.moreLevels">
        <dynamic id="minesweeper.ownLevelsMenu" class="minesweeper.ui.board.commands.LevelsMenu$Own"/>
        <separator name="presets" visible="true"/>
        <dynamic id="minesweeper.presetLevelsMenu" class="minesweeper.ui.board.commands.LevelsMenu$Presets"/>
      </menu>
      <command commandId="minesweeper.custom"/>
      <command commandId="minesweeper.chooseGame"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.help?endof=ways">
      <command commandId="minesweeper.waysToPlay"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=play">
      <command commandId="minesweeper.pause"/>
      <command commandId="minesweeper.undo"/>
      <command commandId="minesweeper.retry"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.file?endof=open">
      <command commandId="minesweeper.open"/>
      <command commandId="minesweeper.paste"/>
      <command commandId="minesweeper.reopenClosed"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.file?endof=save">
      <command commandId="minesweeper.saveBoard"/>
      <command commandId="minesweeper.share"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.view?endof=zoom">
      <command commandId="minesweeper.zoomIn"/>
      <command commandId="minesweeper.zoomOut"/>
      <command commandId="minesweeper.zoomToFit"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.view?endof=overlays">
      <command commandId="minesweeper.flagMode" style="toggle"/>
      <command commandId="minesweeper.counters" style="toggle"/>
      <dynamic id="minesweeper.overlaysMenu" class="minesweeper.ui.board.commands.OverlaysMenu"/>
    </menuContribution>
    <menuContribution locationURI="toolbar:minesweeper.toolbar?endof=game">
      <command commandId="minesweeper.newGame" icon="icons/new.svg"/>
      <command commandId="minesweeper.pause" icon="icons/paused.svg"/>
      <command commandId="minesweeper.undo" icon="icons/undo.svg"/>
      <command commandId="minesweeper.flagMode" icon="icons/flag.svg" style="toggle"/>
    </menuContribution>
  </extension>
</plugin>
