@echo off
rem Starts Minesweeper Workbench with the Java of JAVA_HOME or the PATH. MINESWEEPER_JAVA_OPTS adds options for Java.
rem There are no blocks in parentheses, since a path such as "Program Files (x86)" would end them.
setlocal DisableDelayedExpansion
set "bin="
for %%j in (java.exe) do set "bin=%%~dp$PATH:j"
if exist "%JAVA_HOME%\bin\java.exe" set "bin=%JAVA_HOME%\bin\"
if exist "%~dp0runtime\bin\java.exe" set "bin=%~dp0runtime\bin\"
if not defined bin goto noJava

rem The window wants a quick start and a small heap; the other commands keep Java's defaults for long runs.
set options=-XX:-UsePerfData -Xlog:disable
set window="@%~dp0window.options"
if "%~1"=="" goto withoutConsole
if not "%~1"=="play" if "%~x1"=="" set "window="

"%bin%java.exe" %options% %window% %MINESWEEPER_JAVA_OPTS% -jar "%~dp0boot.jar" %*
exit /b %errorlevel%

:withoutConsole
rem After a double-click the console closes, and the window stays.
start "" "%bin%javaw.exe" %options% %window% %MINESWEEPER_JAVA_OPTS% -jar "%~dp0boot.jar"
exit /b

:noJava
echo minesweeper: Java 17 or later is needed, and none was found. 1>&2
if "%~1"=="" pause
exit /b 1
