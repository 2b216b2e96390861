/** Makes the workbench look like a game. */
@NonNullByDefault
package minesweeper.app.look;

import org.eclipse.jdt.annotation.NonNullByDefault;
