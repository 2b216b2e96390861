<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application>
      <run class="minesweeper.app.Application"/>
    </application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product application="minesweeper.app.application" name="%product.name">
      <property name="appName" value="Minesweeper"/>
      <property name="cssTheme" value="none"/>
      <property name="modelResourceHandler" value="bundleclass://minesweeper.app/minesweeper.app.layout.ModelLoader"/>
      <property name="persistState" value="false"/>
      <property name="rendererFactoryUri" value="bundleclass://minesweeper.app/minesweeper.app.look.Renderers"/>
      <property name="windowImages"
          value="icons/minesweeper-16.png,icons/minesweeper-32.png,icons/minesweeper-48.png,icons/minesweeper-128.png"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="minesweeper.perspective.play" name="%perspective.play" class="minesweeper.app.perspectives.PlayPerspective"/>
    <perspective id="minesweeper.perspective.study" name="%perspective.study" class="minesweeper.app.perspectives.StudyPerspective"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="minesweeper.context.board" name="%context.board" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <category id="minesweeper.commands" name="%product.name"/>
    <command id="minesweeper.preferences" name="%command.preferences" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.PreferencesHandler"/>
    <command id="minesweeper.exit" name="%command.exit" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.ExitHandler"/>
    <command id="minesweeper.closeTab" name="%command.closeTab" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.CloseTabHandler"/>
    <command id="minesweeper.nextTab" name="%command.nextTab" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.NextTabHandler"/>
    <command id="minesweeper.previousTab" name="%command.previousTab" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.PreviousTabHandler"/>
    <command id="minesweeper.nextPane" name="%command.nextPane" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.NextPaneHandler"/>
    <command id="minesweeper.study" name="%command.study" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.StudyHandler"/>
    <command id="minesweeper.fullScreen" name="%command.fullScreen" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.FullScreenHandler"/>
    <command id="minesweeper.boardOnly" name="%command.boardOnly" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.SwitchHandler:boardOnly"/>
    <command id="minesweeper.hideMenuBar" name="%command.hideMenuBar" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.window.HideMenuBarHandler"/>
    <command id="minesweeper.resetLayout" name="%command.resetLayout" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.ResetLayoutHandler"/>
    <command id="minesweeper.howToPlay" name="%command.howToPlay" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.HowToPlayHandler"/>
    <command id="minesweeper.allCommands" name="%command.allCommands" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.AllCommandsHandler"/>
    <command id="minesweeper.about" name="%command.about" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.app.commands.AboutHandler"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <!-- With no parent, the scheme has none of the IDE's keys. -->
    <scheme id="minesweeper.keys" name="%product.name"/>
    <key schemeId="minesweeper.keys" sequence="M1+," commandId="minesweeper.preferences"/>
    <key schemeId="minesweeper.keys" sequence="M1+Q" commandId="minesweeper.exit"/>
    <key schemeId="minesweeper.keys" sequence="M1+W" commandId="minesweeper.closeTab"/>
    <key schemeId="minesweeper.keys" sequence="CTRL+TAB" commandId="minesweeper.nextTab"/>
    <key schemeId="minesweeper.keys" sequence="CTRL+PAGE_DOWN" commandId="minesweeper.nextTab"/>
    <key schemeId="minesweeper.keys" sequence="CTRL+SHIFT+TAB" commandId="minesweeper.previousTab"/>
    <key schemeId="minesweeper.keys" sequence="CTRL+PAGE_UP" commandId="minesweeper.previousTab"/>
    <key schemeId="minesweeper.keys" sequence="F6" commandId="minesweeper.nextPane"/>
    <key schemeId="minesweeper.keys" sequence="F1" commandId="minesweeper.howToPlay"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+P" commandId="minesweeper.allCommands"/>
    <key schemeId="minesweeper.keys" sequence="F9" commandId="minesweeper.study"/>
    <key schemeId="minesweeper.keys" sequence="F11" commandId="minesweeper.fullScreen"/>
    <key schemeId="minesweeper.keys" sequence="F12" commandId="minesweeper.boardOnly"/>
    <key schemeId="minesweeper.keys" sequence="M1+M2+M" commandId="minesweeper.hideMenuBar"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu">
      <menu id="minesweeper.menu.game" label="%menu.game">
        <separator name="new" visible="true"/>
        <separator name="levels" visible="true"/>
        <separator name="play" visible="true"/>
        <separator name="dealing" visible="true"/>
        <separator name="heroes" visible="false"/>
        <separator name="preferences" visible="true"/>
        <separator name="exit" visible="false"/>
      </menu>
      <menu id="minesweeper.menu.file" label="%menu.file">
        <separator name="open" visible="true"/>
        <separator name="save" visible="true"/>
        <separator name="history" visible="true"/>
      </menu>
      <menu id="minesweeper.menu.view" label="%menu.view">
        <separator name="zoom" visible="true"/>
        <separator name="overlays" visible="true"/>
        <separator name="window" visible="true"/>
      </menu>
      <menu id="minesweeper.menu.study" label="%menu.study">
        <separator name="learn" visible="true"/>
        <separator name="hints" visible="true"/>
        <separator name="perspective" visible="true"/>
        <separator name="tools" visible="false"/>
        <command commandId="minesweeper.study" style="toggle"/>
      </menu>
      <menu id="minesweeper.menu.help" label="%menu.help">
        <separator name="help" visible="true"/>
        <separator name="ways" visible="false"/>
        <separator name="about" visible="true"/>
      </menu>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar">
      <toolbar id="minesweeper.toolbar">
        <separator name="game" visible="true"/>
        <separator name="hints" visible="true"/>
        <separator name="study" visible="true"/>
      </toolbar>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=preferences">
      <command commandId="minesweeper.preferences"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.game?endof=exit">
      <command commandId="minesweeper.exit"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.view?endof=window">
      <command commandId="minesweeper.boardOnly" style="toggle"/>
      <command commandId="minesweeper.fullScreen"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.help?endof=help">
      <command commandId="minesweeper.howToPlay"/>
      <command commandId="minesweeper.allCommands"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.help?endof=about">
      <command commandId="minesweeper.about"/>
    </menuContribution>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="minesweeper.preferences.keys" name="%page.keys" class="minesweeper.app.keys.KeysPage"/>
  </extension>
</plugin>
