package minesweeper.clicks;

import java.util.ArrayList;
import java.util.List;

/** Drops the candidates that at least one shortest game does not chord. That is about one in three. */
final class Reduction {
    private final Terrain terrain;

    /** For each mine, how many of the remaining candidates touch it. */
    private final byte[] users;

    Reduction(Terrain terrain) {
        this.terrain = terrain;
        users = new byte[terrain.spots()];
    }

    /** Returns the candidates that remain, in the same order. The others are no longer their neighbours. */
    List<Candidate> of(List<Candidate> candidates) {
        candidates.forEach(candidate -> count(candidate, 1));
        List<Candidate> left = candidates;
        for (int before = -1; left.size() != before; ) {
            before = left.size();
            left = sift(left);
        }
        left.forEach(candidate -> count(candidate, -1));
        return left;
    }

    private List<Candidate> sift(List<Candidate> candidates) {
        List<Candidate> kept = new ArrayList<>(candidates.size());
        for (Candidate candidate : candidates) {
            if (neverPays(candidate) || isReplaceable(candidate)) {
                count(candidate, -1);
                candidate.neighbours.forEach(neighbour -> neighbour.neighbours.remove(candidate));
            } else {
                kept.add(candidate);
            }
        }
        return kept;
    }

    private void count(Candidate candidate, int change) {
        for (int mine : candidate.mines) {
            users[mine] += change;
        }
    }

    private boolean isReplaceable(Candidate candidate) {
        for (Candidate other : candidate.neighbours) {
            if (touchesAll(candidate, other.mines)
                    && touchesAll(other, candidate.lones)
                    && keepsLinks(other, candidate)) {
                return true;
            }
        }
        return false;
    }

    private boolean touchesAll(Candidate candidate, int[] spots) {
        for (int spot : spots) {
            if (!terrain.isNear(candidate.spot, spot)) {
                return false;
            }
        }
        return true;
    }

    private boolean keepsLinks(Candidate heir, Candidate candidate) {
        for (int anchor : candidate.anchors) {
            if (!heir.joins(anchor)) {
                return false;
            }
        }
        for (Candidate neighbour : candidate.neighbours) {
            if (!areLinked(heir, neighbour)) {
                return false;
            }
        }
        return true;
    }

    private boolean areLinked(Candidate one, Candidate other) {
        return terrain.isNear(one.spot, other.spot) || one.sharesAnchorWith(other);
    }

    /** Leaving a chord out saves the chord, its group's left click and the flags that only it needs. */
    private boolean neverPays(Candidate candidate) {
        int saved = 2;
        for (int mine : candidate.mines) {
            saved += users[mine] == 1 ? 1 : 0;
        }
        int apart = 0;
        for (int i = 0; i < candidate.neighbours.size(); i++) {
            apart |= candidate.sharesAnchorWith(candidate.neighbours.get(i)) ? 0 : 1 << i;
        }
        return !canCostMore(candidate, apart, (1 << candidate.lones.length) - 1, saved - candidate.anchors.length);
    }

    /**
     * Tells whether leaving a chord out can cost more than it saves. Each piece that its group falls into costs a
     * click, and so does each lone number that stays shut.
     *
     * @param apart the neighbours that could still be one more piece, as bits
     * @param shut the lone numbers that the pieces so far do not open, as bits
     */
    private boolean canCostMore(Candidate candidate, int apart, int shut, int saved) {
        if (Integer.bitCount(shut) > saved) {
            return true;
        }
        for (int rest = apart; Integer.bitCount(rest) + Integer.bitCount(shut) > saved; rest &= rest - 1) {
            Candidate piece = candidate.neighbours.get(Integer.numberOfTrailingZeros(rest));
            if (canCostMore(
                    candidate, apartFrom(piece, candidate, rest), shutBeside(piece, candidate, shut), saved - 1)) {
                return true;
            }
        }
        return false;
    }

    private int apartFrom(Candidate piece, Candidate candidate, int neighbours) {
        int apart = 0;
        for (int rest = neighbours; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            apart |= areLinked(piece, candidate.neighbours.get(i)) ? 0 : 1 << i;
        }
        return apart;
    }

    private int shutBeside(Candidate piece, Candidate candidate, int lones) {
        int shut = 0;
        for (int rest = lones; rest != 0; rest &= rest - 1) {
            int i = Integer.numberOfTrailingZeros(rest);
            shut |= terrain.isNear(piece.spot, candidate.lones[i]) ? 0 : 1 << i;
        }
        return shut;
    }
}
