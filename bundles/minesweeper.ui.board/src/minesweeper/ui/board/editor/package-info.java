/** A board in a tab: it carries events to the engine, and the engine's state to the widgets. */
@NonNullByDefault
package minesweeper.ui.board.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
