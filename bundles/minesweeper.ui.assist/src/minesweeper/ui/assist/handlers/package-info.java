/** The commands that ask the active tab for help. */
@NonNullByDefault
package minesweeper.ui.assist.handlers;

import org.eclipse.jdt.annotation.NonNullByDefault;
