/** Where the data folder is, and what all work on it shares: its failures and its progress. */
@NonNullByDefault
package minesweeper.store;

import org.eclipse.jdt.annotation.NonNullByDefault;
