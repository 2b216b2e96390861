/** Menu entries, keys and their dialogs. */
@NonNullByDefault
package minesweeper.ui.board.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
