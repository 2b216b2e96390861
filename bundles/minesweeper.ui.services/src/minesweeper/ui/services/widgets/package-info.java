/** Dialogs, menus and tables that several features use. */
@NonNullByDefault
package minesweeper.ui.services.widgets;

import org.eclipse.jdt.annotation.NonNullByDefault;
