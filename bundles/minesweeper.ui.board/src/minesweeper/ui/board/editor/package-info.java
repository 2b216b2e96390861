/** Tabs as the workbench knows them: opening, finding and restoring them. */
@NonNullByDefault
package minesweeper.ui.board.editor;

import org.eclipse.jdt.annotation.NonNullByDefault;
