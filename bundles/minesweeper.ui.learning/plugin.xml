<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.editors">
    <editor id="minesweeper.editor.lessons" name="%command.lessons" icon="icons/lessons.svg"
        class="minesweeper.ui.learning.journey.JourneyEditor"/>
    <editor id="minesweeper.editor.trainer" name="%editor.trainer" icon="icons/trainer.svg"
        class="minesweeper.ui.learning.trainer.TrainerEditor"/>
  </extension>

  <extension point="org.eclipse.ui.elementFactories">
    <factory id="minesweeper.editor.lessonsInput" class="minesweeper.ui.learning.journey.JourneyInput"/>
    <factory id="minesweeper.editor.trainerInput" class="minesweeper.ui.learning.trainer.TrainerInput"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="minesweeper.view.journey" name="%view.journey" icon="icons/map.svg"
        class="minesweeper.ui.learning.journey.JourneyView"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="minesweeper.lessons" name="%command.lessons" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.learning.journey.JourneyHandler"/>
    <command id="minesweeper.trainer" name="%editor.trainer" categoryId="minesweeper.commands"
        defaultHandler="minesweeper.ui.learning.trainer.Trainer"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key schemeId="minesweeper.keys" sequence="F7" commandId="minesweeper.trainer"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:minesweeper.menu.study?after=learn">
      <command commandId="minesweeper.lessons"/>
      <command commandId="minesweeper.trainer"/>
    </menuContribution>
  </extension>
</plugin>
