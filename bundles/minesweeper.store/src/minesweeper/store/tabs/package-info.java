/** The open tabs, each in a journal beside the database. */
@NonNullByDefault
package minesweeper.store.tabs;

import org.eclipse.jdt.annotation.NonNullByDefault;
