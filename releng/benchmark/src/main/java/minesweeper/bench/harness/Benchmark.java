package minesweeper.bench.harness;

import minesweeper.bench.report.Table;

/** Measures one thing, and adds its rows to the table. */
public interface Benchmark {
    void run(Lab lab, Table table) throws Exception;
}
