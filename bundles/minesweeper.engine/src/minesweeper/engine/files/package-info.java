/** Writing files so that no failure leaves half of one. */
@NonNullByDefault
package minesweeper.engine.files;

import org.eclipse.jdt.annotation.NonNullByDefault;
