/** Deals boards that need no guess, and measures their grades. */
@NonNullByDefault
package minesweeper.dealing.noguess;

import org.eclipse.jdt.annotation.NonNullByDefault;
