package minesweeper.solver.strategy;

import java.util.List;
import minesweeper.solver.odds.Effort;
import minesweeper.solver.odds.Knowledge;
import minesweeper.solver.odds.LayoutCounter;
import minesweeper.solver.strategy.Candidates.Candidate;

/**
 * Chooses one guess by counting the layouts anew for each number that a candidate could show. A candidate's score is
 * its safety, raised or lowered by the mean {@link Worth} of those outcomes.
 */
final class LookAhead {
    /** Far more than an Expert guess takes. On a huge board it leaves the most promising candidate unchallenged. */
    private static final long BUDGET = 3_000_000;

    private final Knowledge knowledge;
    private final LayoutCounter counter;
    private final Regions regions;
    private final Effort effort;
    private final Risks risks;
    private final double logLayouts;
    private final double doubt;
    private final List<Candidate> candidates;
    private final long deadline;
    private double bestScore;

    /** Takes over the counter, which holds the count of the position, and leaves other counts in it. */
    LookAhead(Knowledge knowledge, LayoutCounter counter, Regions regions, Effort effort) {
        this.knowledge = knowledge;
        this.counter = counter;
        this.regions = regions;
        this.effort = effort;
        deadline = effort.spent() + BUDGET;
        risks = new Risks(knowledge);
        logLayouts = counter.logLayouts();
        doubt = outlook(regions.largest()).doubt;
        candidates = new Candidates(knowledge, risks, new CoinTosses(knowledge, counter, risks, effort)).list(regions);
    }

    int bestCell() {
        Candidate best = candidates.get(0);
        if (candidates.size() == 1) {
            return best.cell();
        }
        for (Candidate candidate : candidates) {
            Trial trial = new Trial(candidate);
            if (trial.isWorthGoingOn()) {
                counter.forEachNumber(candidate.cell(), trial::addOutcome);
                // A cell with one outcome teaches nothing, so it can wait.
                if (trial.isComplete() && trial.outcomes > 1 && trial.score() > bestScore + Risks.ROUNDING) {
                    bestScore = trial.score();
                    best = candidate;
                }
            }
        }
        return best.cell();
    }

    private Outlook outlook(int region) {
        risks.read(counter);
        return new Outlook(knowledge, counter, risks, regions, region);
    }

    /** The scoring of one candidate, which stops once the candidate cannot catch the best. */
    private final class Trial {
        /** The chances of the outcomes come from logarithms, which on a huge board are this inexact. */
        private static final double TOLERANCE = 1e-6;

        private final Candidate candidate;
        private int outcomes;
        private double unseen = 1;
        private double worth;

        Trial(Candidate candidate) {
            this.candidate = candidate;
        }

        /** Adds the outcome that the counter holds, and tells whether to go on. */
        boolean addOutcome() {
            double chance = StrictMath.exp(counter.logLayouts() - logLayouts) / candidate.safety();
            outcomes++;
            unseen -= chance;
            worth += chance * Worth.ofOutcome(outlook(regions.of(candidate.cell())), doubt);
            return !isComplete() && isWorthGoingOn();
        }

        boolean isComplete() {
            return unseen < TOLERANCE;
        }

        boolean isWorthGoingOn() {
            return score() + candidate.safety() * unseen * Worth.OPTIMISTIC > bestScore && effort.spent() < deadline;
        }

        double score() {
            return candidate.promise() + candidate.safety() * worth;
        }
    }
}
