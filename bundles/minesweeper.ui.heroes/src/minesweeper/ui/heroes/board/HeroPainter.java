package minesweeper.ui.heroes.board;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import minesweeper.ui.records.Palette;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.jface.viewers.OwnerDrawLabelProvider;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Draws a row of the hero board: a medal, the name over the date and marks, and the score over the 3BV. */
@NonNullByDefault({})
final class HeroPainter extends OwnerDrawLabelProvider {
    private static final int GAP = 8;
    private static final List<Color> MEDALS =
            List.of(new Color(0xF5, 0xBE, 0x3B), new Color(0xC3, 0xCB, 0xD8), new Color(0xDE, 0x9E, 0x6B));
    private static final Color ON_MEDAL = new Color(0x1F, 0x29, 0x37);

    private final Table table;
    private final Predicate<Hero> isNew;
    private final Font bold;
    private final Font small;

    HeroPainter(Table table, Predicate<Hero> isNew) {
        this.table = table;
        this.isNew = isNew;
        ResourceManager fonts = JFaceResources.managerFor(table);
        bold = fonts.create(FontDescriptor.createFrom(table.getFont()).withStyle(SWT.BOLD));
        small = fonts.create(FontDescriptor.createFrom(table.getFont()).increaseHeight(-1));
    }

    @Override
    public void update(ViewerCell cell) {
        cell.setText(((Hero) cell.getElement()).description());
        super.update(cell);
    }

    @Override
    public String getToolTipText(Object element) {
        String tip = ((Hero) element).tip();
        return tip == null ? null : LegacyActionTools.escapeMnemonics(tip);
    }

    @Override
    protected void measure(Event event, Object element) {
        event.width = 1;
        event.height = 2 * event.gc.getFontMetrics().getHeight() + GAP;
    }

    @Override
    protected void erase(Event event, Object element) {
        event.detail &= ~(SWT.FOREGROUND | SWT.BACKGROUND | SWT.SELECTED | SWT.HOT | SWT.FOCUSED);
    }

    @Override
    protected void paint(Event event, Object element) {
        Hero hero = (Hero) element;
        GC gc = event.gc;
        Palette palette = Palette.of(table);
        Rectangle row = ((TableItem) event.item).getBounds(0);
        row = new Rectangle(0, event.y, table.getClientArea().width, Math.max(row.height, event.height));
        gc.setBackground(palette.background());
        gc.fillRectangle(row);
        gc.setAntialias(SWT.ON);
        boolean selected = table.isSelected(hero.rank() - 1)
                && table.isFocusControl()
                && hero.game().isPresent();
        if (selected || isNew.test(hero)) {
            gc.setBackground(palette.tint(selected ? palette.accent() : palette.gold(), 0.22));
            gc.fillRoundRectangle(row.x + GAP / 2, row.y + 1, row.width - GAP, row.height - 2, GAP, GAP);
        }
        int left = hero.game().isEmpty() && row.width < narrowest(gc, hero)
                ? GAP
                : paintMedal(gc, hero, row, palette) + GAP;
        paintWords(gc, hero, new Rectangle(left, row.y, row.width - left - GAP * 3 / 2, row.height), palette);
    }

    /** Returns the least width in which an empty board's words fit beside a medal. */
    private int narrowest(GC gc, Hero hero) {
        gc.setFont(small);
        return gc.stringExtent(hero.details()).x + gc.getFontMetrics().getHeight() + 6 * GAP;
    }

    /** Returns the medal's right edge. */
    private int paintMedal(GC gc, Hero hero, Rectangle row, Palette palette) {
        boolean medal = hero.rank() <= MEDALS.size() && hero.game().isPresent();
        gc.setFont(bold);
        int side = gc.getFontMetrics().getHeight() + GAP;
        int left = GAP + 2;
        int top = row.y + (row.height - side) / 2;
        gc.setBackground(medal ? MEDALS.get(hero.rank() - 1) : palette.faint());
        gc.fillOval(left, top, side, side);
        gc.setForeground(medal ? ON_MEDAL : palette.muted());
        String rank = String.valueOf(hero.rank());
        Point extent = gc.stringExtent(rank);
        gc.drawString(rank, left + (side - extent.x + 1) / 2, top + (side - extent.y) / 2, true);
        return left + side;
    }

    private void paintWords(GC gc, Hero hero, Rectangle area, Palette palette) {
        int middle = area.y + area.height / 2;
        paintSmallPrint(gc, hero, area, middle + 1, palette);
        gc.setFont(bold);
        gc.setForeground(hero.game().isPresent() ? palette.text() : palette.muted());
        Point score = gc.stringExtent(hero.score());
        int line = middle - score.y + 1;
        gc.drawString(hero.score(), area.x + area.width - score.x, line, true);
        gc.setFont(table.getFont());
        String name = Shortening.to(area.width - score.x - GAP, hero.name(), gc);
        gc.drawString(name, area.x, line + (score.y - gc.stringExtent(name).y) / 2, true);
    }

    /** Where room is short the date goes, and then the time. The marks and the 3BV stay. */
    private void paintSmallPrint(GC gc, Hero hero, Rectangle area, int top, Palette palette) {
        gc.setFont(small);
        gc.setForeground(palette.muted());
        BiPredicate<String, String> fit = (left, right) -> gc.stringExtent(left + right).x + GAP <= area.width;
        String figures = fit.test(hero.marks(), hero.figures()) ? hero.figures() : hero.bbbv();
        String details = hero.game().isEmpty() || fit.test(hero.details(), figures) ? hero.details() : hero.marks();
        int width = gc.stringExtent(figures).x;
        gc.drawString(figures, area.x + area.width - width, top, true);
        gc.drawString(Shortening.to(area.width - width - (width > 0 ? GAP : 0), details, gc), area.x, top, true);
    }
}
