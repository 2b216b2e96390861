@echo off
rem Starts Minesweeper Workbench with the Java of JAVA_HOME or the PATH. MINESWEEPER_JAVA_OPTS adds options for Java.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%~dp0runtime\bin\java.exe" set "java=%~dp0runtime\bin\java"

rem The window wants a quick start and a small heap; the other commands keep Java's defaults for long runs.
set "window=-XX:+UseSerialGC -Xms24m -Xmn8m -XX:TieredStopAtLevel=1"
if not "%~1"=="" if not "%~1"=="play" set "window="

"%java%" -XX:-UsePerfData -Xlog:disable %window% %MINESWEEPER_JAVA_OPTS% -jar "%~dp0boot.jar" %*
exit /b %errorlevel%
