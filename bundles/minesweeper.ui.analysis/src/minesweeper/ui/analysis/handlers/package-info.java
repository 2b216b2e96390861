/** The commands that ask a tab for help. */
@NonNullByDefault
package minesweeper.ui.analysis.handlers;

import org.eclipse.jdt.annotation.NonNullByDefault;
