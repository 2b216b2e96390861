<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.history" name="%view.history" icon="icons/history.svg" class="minesweeper.ui.records.history.HistoryView"/>
    <view id="minesweeper.view.charts" name="%view.charts" icon="icons/charts.svg" class="minesweeper.ui.records.charts.ChartsView"/>
  </extension>

  <extension point="org.eclipse.ui.startup">
    <startup class="minesweeper.ui.records.backup.DailyBackup"/>
    <startup class="minesweeper.ui.records.exchange.FolderWatcher"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.showHistory" name="%view.history" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.history"/>
    <command id="minesweeper.showCharts" name="%view.charts" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.services.handlers.ShowViewHandler:minesweeper.view.charts"/>
    <command id="minesweeper.importFiles" name="%command.importFiles" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.exchange.ImportHandler$OfFiles"/>
    <command id="minesweeper.importFolder" name="%command.importFolder" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.exchange.ImportHandler$OfFolder"/>
    <command id="minesweeper.ownNames" name="%command.ownNames" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.names.OwnNamesHandler"/>
    <command id="minesweeper.historyColumns" name="%command.historyColumns" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.history.ColumnsHandler"/>
    <command id="minesweeper.exportCsv" name="%command.exportCsv" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.exchange.CsvHandler"/>
    <command id="minesweeper.backUp" name="%command.backUp" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.backup.BackupHandler"/>
    <command id="minesweeper.restore" name="%command.restore" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.records.backup.RestoreHandler"/>
    <command id="minesweeper.watchGame" name="%command.watchGame" categoryId="minesweeper.commands"/>
    <command id="minesweeper.raceGame" name="%command.raceGame" categoryId="minesweeper.commands"/>
    <command id="minesweeper.retryGame" name="%command.retryGame" categoryId="minesweeper.commands"/>
    <command id="minesweeper.exportGames" name="%command.exportGames" categoryId="minesweeper.commands"/>
    <command id="minesweeper.renameGames" name="%command.renameGames" categoryId="minesweeper.commands"/>
    <command id="minesweeper.claimGames" name="%command.claimGames" categoryId="minesweeper.commands"/>
    <command id="minesweeper.disownGames" name="%command.disownGames" categoryId="minesweeper.commands"/>
    <command id="minesweeper.deleteGames" name="%command.deleteGames" categoryId="minesweeper.commands"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="minesweeper.oneGameSelected">
      <and>
        <with variable="activePart">
          <instanceof value="minesweeper.ui.records.GameList"/>
        </with>
        <with variable="selection">
          <count value="1"/>
        </with>
      </and>
    </definition>
    <definition id="minesweeper.gamesSelected">
      <and>
        <with variable="activePart">
          <instanceof value="minesweeper.ui.records.GameList"/>
        </with>
        <with variable="selection">
          <count value="+"/>
        </with>
      </and>
    </definition>
  </extension>

  <extension point="org.eclipse.ui.handlers">
    <handler commandId="minesweeper.watchGame" class="minesweeper.ui.records.commands.WatchHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.oneGameSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.raceGame" class="minesweeper.ui.records.commands.RaceHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.oneGameSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.retryGame" class="minesweeper.ui.records.commands.RetryHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.oneGameSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.exportGames" class="minesweeper.ui.records.exchange.ExportHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.gamesSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.renameGames" class="minesweeper.ui.records.names.RenameHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.gamesSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.claimGames" class="minesweeper.ui.records.names.ClaimHandler$Mine">
      <enabledWhen>
        <reference definitionId="minesweeper.gamesSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.disownGames" class="minesweeper.ui.records.names.ClaimHandler$NotMine">
      <enabledWhen>
        <reference definitionId="minesweeper.gamesSelected"/>
      </enabledWhen>
    </handler>
    <handler commandId="minesweeper.deleteGames" class="minesweeper.ui.records.commands.DeleteHandler">
      <enabledWhen>
        <reference definitionId="minesweeper.gamesSelected"/>
      </enabledWhen>
    </handler>
  </extension>

  <extension point="org.eclipse.ui.contexts">
    <context id="minesweeper.context.games" name="%menu.selected" parentId="org.eclipse.ui.contexts.window"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="M1+Y" commandId="minesweeper.showHistory"/>
    <key schemeId="minesweeper.keys" sequence="DEL" commandId="minesweeper.deleteGames" contextId="minesweeper.context.games"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.study?endof=perspective">
      <command commandId="minesweeper.showHistory"/>
      <command commandId="minesweeper.showCharts"/>
    </menuContribution>
    <menuContribution locationURI="menu:minesweeper.menu.file?endof=history">
      <command commandId="minesweeper.backUp"/>
      <command commandId="minesweeper.restore"/>
    </menuContribution>
    <menuContribution locationURI="popup:minesweeper.popup.games">
      <command commandId="minesweeper.watchGame" label="%label.watchGame"/>
      <command commandId="minesweeper.raceGame" label="%label.raceGame"/>
      <command commandId="minesweeper.retryGame" label="%label.retryGame"/>
      <separator name="files" visible="true"/>
      <command commandId="minesweeper.exportGames" label="%label.exportGames"/>
      <command commandId="minesweeper.renameGames" label="%label.renameGames"/>
      <command commandId="minesweeper.claimGames"/>
      <command commandId="minesweeper.disownGames"/>
      <separator name="delete" visible="true"/>
      <command commandId="minesweeper.deleteGames" label="%label.deleteGames"/>
    </menuContribution>
  </extension>
</plugin>
