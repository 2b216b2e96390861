@echo off
rem Starts Minesweeper Workbench with the Java of JAVA_HOME or the PATH. MINESWEEPER_JAVA_OPTS adds options for Java.
rem There are no blocks in parentheses, since a path such as "Program Files (x86)" would end them.
setlocal DisableDelayedExpansion

rem Explorer passes nothing, or the whole paths of files. Its console closes as soon as this script ends.
set "noConsole="
if "%~1"=="" set noConsole=true
if /i "%~1"=="%~f1" set noConsole=true

set "bin="
for %%j in (java.exe) do set "bin=%%~dp$PATH:j"
if exist "%JAVA_HOME%\bin\java.exe" set "bin=%JAVA_HOME%\bin\"
if exist "%~dp0runtime\bin\java.exe" set "bin=%~dp0runtime\bin\"
if not defined bin goto needsJava

rem Reading Java's release file is quicker than asking it, but not every java.exe has one beside it.
set version=0
if not exist "%bin%..\release" goto askJava
for /f "usebackq tokens=1,2 delims==." %%a in ("%bin%..\release") do if "%%a"=="JAVA_VERSION" set version=%%b
set version=%version:"=%
goto check

:askJava
set "answer=%TEMP%\minesweeper-%RANDOM%.txt"
"%bin%java.exe" -XshowSettings:properties -version 2>"%answer%"
for /f "usebackq tokens=1,3" %%a in ("%answer%") do if "%%a"=="java.specification.version" set "version=%%~nb"
del "%answer%"

:check
if %version% LSS 17 goto needsJava

rem The window wants a quick start and a small heap; the other commands keep Java's defaults for long runs.
set options=-XX:-UsePerfData -Xlog:disable
set window="@%~dp0window.options"
rem Java's arguments lose the letters that the system's code page lacks. Its variables keep them.
set MINESWEEPER_ARGUMENTS=%*
if defined noConsole goto withoutConsole
if not "%~1"=="play" if "%~x1"=="" set "window="

"%bin%java.exe" %options% %window% %MINESWEEPER_JAVA_OPTS% -jar "%~dp0boot.jar" %*
exit /b %errorlevel%

:withoutConsole
start "" "%bin%javaw.exe" %options% %window% -Dminesweeper.noConsole=true %MINESWEEPER_JAVA_OPTS% -jar "%~dp0boot.jar" %*
exit /b

:needsJava
echo Minesweeper needs Java 17 or later, for x86-64, and found none. 1>&2
if defined noConsole wscript //nologo "%~dp0needs-java.js" || pause
exit /b 1
