/** Command handlers that several features use. */
@NonNullByDefault
package minesweeper.ui.services.handlers;

import org.eclipse.jdt.annotation.NonNullByDefault;
