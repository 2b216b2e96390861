/** Starts the OSGi framework, with our bundles and those that were dropped in. */
@NonNullByDefault
package minesweeper.launcher.equinox;

import org.eclipse.jdt.annotation.NonNullByDefault;
