package minesweeper.ui.analysis.lessons;

import minesweeper.ui.analysis.learn.SoleInput;

/** Names the tab of the lessons, which comes back at the first lesson not yet done. */
public final class LessonsInput extends SoleInput {
    public LessonsInput() {
        super("minesweeper.editor.lessonsInput", Messages.lessons);
    }
}
