package minesweeper.solver.odds;

import java.util.List;

/** Groups that are connected through clues. Only the mine count ties one component to another. */
public final class Component {
    /** In the order of the sweep. */
    Group[] groups;

    /** A rough guess at the states that the sweep will meet; infinite if a state cannot hold its open clues. */
    double cost;

    /** The layouts of this component alone, by their mine total. */
    Series ways = Series.EMPTY;

    /** The layouts of the rest of the board, by the mine total of this component. */
    Series outside = Series.EMPTY;

    /** The most counts that the sweep made between two groups. */
    int widestLayer;

    Component(Group[] groups) {
        this.groups = groups;
    }

    public List<Group> groups() {
        return List.of(groups);
    }

    boolean hasClue(int clue) {
        for (Group group : groups) {
            for (Group.Link link : group.links) {
                if (link.clue() == clue) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns the fewest mines that satisfy the clues. */
    public int fewestMines() {
        return ways.fewest();
    }

    /** Returns the most mines that satisfy the clues. */
    public int mostMines() {
        return ways.most();
    }
}
