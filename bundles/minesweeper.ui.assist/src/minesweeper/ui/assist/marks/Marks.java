package minesweeper.ui.assist.marks;

import java.util.HashMap;
import java.util.Map;
import minesweeper.ui.board.Tile;
import minesweeper.ui.board.canvas.Tiles;
import minesweeper.ui.board.canvas.Viewport;
import minesweeper.ui.board.draw.Pen;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Rectangle;

/** Frames, signs and letters on the cells that a piece of advice speaks of. None hides what a cell shows. */
public final class Marks {
    public static final int GREEN = 0x15803D;
    public static final int RED = 0xC62F35;
    public static final int INK = 0x1F2937;

    private static final int SMALL_CELL = 22;

    /** Each has a sign of its own, so that nothing is told by colour alone. */
    public enum Role {
        EVIDENCE(0xF5A300, 70, ""),
        MENTIONED(0x7C8798, 45, ""),
        SAFE(GREEN, 255, "M30 54L45 69L72 36"),
        MINE(RED, 255, "M34 34L66 66M66 34L34 66"),
        GUESS(0x2563EB, 255, "M37 39C37 20 65 20 64 39C63 49 50 48 50 60M50 75L50 76"),
        /** The cell that a remark is about. */
        SUBJECT(0xC026D3, 60, "");

        private final int rgb;
        private final int alpha;
        private final String sign;

        Role(int rgb, int alpha, String sign) {
            this.alpha = alpha;
            this.rgb = rgb;
            this.sign = sign;
        }
    }

    private final Map<Integer, Role> roles = new HashMap<>();
    private final Map<Integer, String> letters = new HashMap<>();

    public void add(int cell, Role role) {
        roles.put(cell, role);
    }

    /** Returns the letter that is shown on a cell, which is the next free one when a cell is first named. */
    public String name(int cell) {
        roles.putIfAbsent(cell, Role.MENTIONED);
        return letters.computeIfAbsent(cell, fresh -> {
            int count = letters.size();
            return (char) ('A' + count % 26) + (count < 26 ? "" : String.valueOf(count / 26));
        });
    }

    public boolean isEmpty() {
        return roles.isEmpty();
    }

    public void paint(GC gc, Viewport view, Tiles tiles, Rectangle cells) {
        if (isEmpty()) {
            return;
        }
        for (int i = 0; i < cells.width * cells.height; i++) {
            int cell = view.size().cell(cells.x + i % cells.width, cells.y + i / cells.width);
            if (roles.containsKey(cell)) {
                paintRole(gc, view.bounds(cell), roles.get(cell), tiles.at(cell));
            }
        }
        letters.forEach((cell, letter) -> paintLetter(gc, view.bounds(cell), letter));
    }

    /** Only a cell that shows nothing is filled. A flag, a question mark or a mine gets a frame and a small sign. */
    private static void paintRole(GC gc, Rectangle box, Role role, Tile tile) {
        boolean blank = tile == Tile.COVERED || tile == Tile.PUSHED;
        if (blank || tile.number() >= 0 && role.sign.isEmpty()) {
            gc.setBackground(Pen.color(role.rgb));
            gc.setAlpha(role.alpha);
            gc.fillRectangle(box);
            gc.setAlpha(255);
        }
        int half = Math.max(1, box.width / 14);
        gc.setForeground(Pen.color(role.rgb));
        gc.setLineAttributes(new LineAttributes(2 * half));
        gc.drawRectangle(box.x + half, box.y + half, box.width - 2 * half, box.height - 2 * half);
        if (!role.sign.isEmpty()) {
            int side = blank ? box.width : box.width / 3;
            int left = box.x + box.width - side;
            int top = box.y + box.height - side;
            gc.setBackground(Pen.color(role.rgb));
            gc.fillRectangle(left, top, side, side);
            new Pen(gc, left, top, side).stroke(0xFFFFFF, blank ? 10 : 14, role.sign);
        }
    }

    /** The badge sits on the corner, clear of the number, and is never too small to read. */
    private static void paintLetter(GC gc, Rectangle box, String letter) {
        int side = Math.max(box.width < SMALL_CELL ? 9 : 12, box.width * 3 / 8);
        int overhang = Math.max(0, Math.min(side / 3, side - box.width / 3));
        Rectangle badge = new Rectangle(inSight(box.x, overhang), inSight(box.y, overhang), side, side);
        gc.setAntialias(SWT.ON);
        gc.setBackground(Pen.color(INK));
        gc.fillRoundRectangle(badge.x, badge.y, side, side, side / 2, side / 2);
        Lettering.draw(gc, letter, badge, Math.max(9, side * 0.75), Pen.color(0xFFFFFF));
    }

    private static int inSight(int edge, int overhang) {
        return edge == 0 ? 0 : edge - overhang;
    }
}
