#!/bin/sh
# Usage: run.sh CHECKOUT CACHE [ARGUMENT...]   starts the benchmark that releng/bench has built in a checkout
set -eu
checkout=$1
cache=$2
shift 2
built=$checkout/releng/benchmark/target
product=$checkout/releng/target/play/minesweeper

exec "${JAVA_HOME:+$JAVA_HOME/bin/}java" -Dfile.encoding=UTF-8 -Djava.awt.headless=true -Duser.language=en \
  -cp "$built/classes:$(cat "$built/libraries.txt")" "-Djava.library.path=$product/lib" \
  "-Dminesweeper.checkout=$checkout" "-Dminesweeper.executable=$product/minesweeper" "-Dminesweeper.cache=$cache" \
  minesweeper.bench.Bench "$@"
