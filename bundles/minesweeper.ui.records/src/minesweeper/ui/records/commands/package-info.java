/** Watching, racing, retrying and deleting the selected games. */
@NonNullByDefault
package minesweeper.ui.records.commands;

import org.eclipse.jdt.annotation.NonNullByDefault;
