# shellcheck shell=sh disable=SC2154 # releng/package sets the variables.
# The trimmed Java, and jpackage's image of it with the product.

# jdk.charsets and jdk.localedata are found by name: old replays' names, and Chinese dates.
modules=java.base,java.desktop,java.logging,java.management,java.sql,java.xml
modules=$modules,jdk.charsets,jdk.localedata,jdk.net,jdk.unsupported,jdk.xml.dom

make_runtime() {
  runtime=$stage/runtime
  "${jdk}jlink" --add-modules $modules --include-locales en,zh --strip-debug --no-header-files --no-man-pages \
    --output "$runtime"
  chmod -R u+w "$runtime"
  # AWT only rasterises icons. Its windows and JPEG would need system libraries that differ between distributions.
  for library in awt_xawt jawt splashscreen atk-wrapper javajpeg; do
    rm -f "$runtime/lib/lib$library.so"
  done
}

# An archive with the product's classes fits one path only. The JDK's share of them fits wherever the image is put.
archive_java_classes() {
  grep -E '^(@lambda-[a-z-]* )?(java|javax|jdk|sun|com/sun|org/w3c/dom|org/xml)[/.]|^@lambda-form' \
    "$dist/$this_platform/minesweeper/classes.list" >"$stage/java.list"
  "$runtime/bin/java" -Xshare:dump -XX:+UseSerialGC "-XX:SharedClassListFile=$stage/java.list" >/dev/null
}

# Usage: run_jpackage OPTION...
run_jpackage() {
  # jpackage puts every jar of its input on the class path, so the bundles go in afterwards.
  mkdir "$stage/input"
  cp "$dist/$this_platform/minesweeper/boot.jar" "$stage/input"
  # shellcheck disable=SC2016 # The executable fills in APPDIR.
  "${jdk}jpackage" --type app-image --name minesweeper --app-version "$version" --vendor "Minesweeper Workbench" \
    --description "Minesweeper Workbench" --input "$stage/input" --main-jar boot.jar --runtime-image "$runtime" \
    --java-options '-XX:-UsePerfData -Xlog:disable -XX:VMOptionsFile=$APPDIR/window.options' \
    --java-options -Dminesweeper.windowOptions=true --dest "$out/image" "$@"
}

make_image() {
  archive_java_classes
  case $this_system in
    linux)
      run_jpackage --icon "$stage/icons/minesweeper-256.png"
      app=$out/image/minesweeper/lib/app
      ;;
    macos)
      run_jpackage --icon "$stage/icons/minesweeper.icns" --java-options -XstartOnFirstThread \
        --mac-package-name Minesweeper --mac-package-identifier minesweeper.workbench
      app=$out/image/minesweeper.app/Contents/app
      ;;
    windows)
      # An executable either has a console or has none, so there is one of each.
      echo win-console=false >"$stage/window.properties"
      run_jpackage --icon "$stage/icons/minesweeper.ico" --win-console \
        --add-launcher "Minesweeper Workbench=$(cygpath -m "$stage/window.properties")"
      app=$out/image/minesweeper/app
      ;;
  esac
  copy_product "$this_platform" "$app"
  rm -f "$app/minesweeper" "$app/minesweeper.cmd" "$app/classes.list"
  # The new files broke jpackage's seal, and Apple silicon runs nothing without one.
  [ "$this_system" != macos ] || codesign --force --deep --sign - "$out/image/minesweeper.app"
  pack "$image_archive" "$out/image"
}
