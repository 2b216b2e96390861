package minesweeper.ui.coach.charts;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import minesweeper.coach.time.Part;
import minesweeper.coach.time.TimeSplit;
import minesweeper.ui.services.widgets.Shortening;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;

/** Bars of time in its six parts, one under the other and to one scale. */
public final class PartBars extends Chart {
    private static final int THICKNESS = 16;

    public record Bar(String name, TimeSplit split) {}

    private final List<Bar> bars;

    public PartBars(Composite parent, List<Bar> bars) {
        super(
                parent,
                bars.stream()
                        .map(bar -> bar.name + " " + Seconds.of(bar.split.timeMs()))
                        .collect(Collectors.joining(", ")));
        this.bars = bars;
    }

    private int step() {
        return lineHeight + THICKNESS + 2 * GAP;
    }

    @Override
    int heightAt(int width) {
        return bars.size() * step() - GAP;
    }

    /** Returns where a part of a bar ends. */
    private int endOf(Bar bar, Part part) {
        double longest =
                bars.stream().mapToDouble(any -> any.split.timeMs()).max().orElse(0);
        double upTo = Stream.of(Part.values())
                .limit(part.ordinal() + 1L)
                .mapToDouble(bar.split::ms)
                .sum();
        return (int) Math.round(getSize().x * upTo / Math.max(1, longest));
    }

    @Override
    void paint(GC gc) {
        for (int i = 0; i < bars.size(); i++) {
            Bar bar = bars.get(i);
            int top = i * step();
            String time = Seconds.of(bar.split.timeMs());
            gc.drawString(Shortening.to(getSize().x - gc.stringExtent(time).x - 2 * GAP, bar.name, gc), 0, top, true);
            drawRight(gc, time, getSize().x, top);
            int left = 0;
            for (Part part : Part.values()) {
                int right = endOf(bar, part);
                gc.setBackground(Colours.of(part));
                // A line of the ground between the parts tells them apart without their colours.
                gc.fillRectangle(left, top + lineHeight + 2, right - left - (right - left > 2 ? 1 : 0), THICKNESS);
                left = right;
            }
        }
    }

    @Override
    String tipAt(int x, int y) {
        Bar bar = bars.get(Math.max(0, Math.min(bars.size() - 1, y / step())));
        return Stream.of(Part.values())
                .filter(part -> x < endOf(bar, part))
                .findFirst()
                .map(part -> part.label() + " · " + Seconds.of(bar.split.ms(part)) + "\n" + part.meaning())
                .orElse("");
    }
}
