/** Today: the daily boards, the next step of the journey, and how today's games went. */
@NonNullByDefault
package minesweeper.ui.today;

import org.eclipse.jdt.annotation.NonNullByDefault;
