@echo off
rem Runs Landwright. JAVA_HOME picks the Java, and LANDWRIGHT_OPTS adds options for it, such as -Xmx2g.
rem .ci/launchers holds this to the shell launcher.
setlocal DisableDelayedExpansion
set "JAR=%~dp0..\lib\landwright.jar"
if defined LANDWRIGHT_JAR set "JAR=%LANDWRIGHT_JAR:"=%"
set "JAVA=java"
set "FOUND="
if not defined JAVA_HOME goto search
set "JAVA_HOME=%JAVA_HOME:"=%"
set "JAVA=%JAVA_HOME%\bin\java"
if exist "%JAVA%.exe" set "FOUND=%JAVA%.exe"
goto check
:search
for %%j in (java.exe) do set "FOUND=%%~$PATH:j"
:check
if defined FOUND goto tiers
for %%j in ("%JAVA%") do >&2 echo Landwright needs Java 17 or later; %%~j was not found.
exit /b 1

rem Short commands end before the optimising compiler would pay for itself, and gain from compiling early and in small pieces.
rem They also gain from touching little memory, and from generating no classes for reflection.
:tiers
set "TIERS=-XX:TieredStopAtLevel=1 -XX:Tier3BackEdgeThreshold=4000 -XX:CompileThresholdScaling=0.5 -XX:C1MaxInlineSize=20"
set "TIERS=%TIERS% -XX:-UsePerfData -Xmn48m -XX:MaxTenuringThreshold=0 -Dsun.reflect.inflationThreshold=100000"
rem And from mapping the class-data archive where it was made, which saves rewriting it, and keeping no log for crash reports.
set "TIERS=%TIERS% -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 -XX:-LogEvents"
if "%~1"=="sweep" set "TIERS="
if "%~1"=="studio" set "TIERS="
if "%~1"=="serve" set "TIERS="
:argument
if [%1]==[] goto run
if "%~1"=="--mutate" set "TIERS="
if "%~1"=="--watch" set "TIERS="
set "NEXT=%~2....."
if "%~1"=="--locations" if not "%NEXT:~4,1%"=="." set "TIERS="
shift
goto argument

rem A class-data archive beside the jar speeds the start. Java passes over one that does not fit, and would say so among the results.
:run
set "ARCHIVE="
if exist "%JAR%.jsa" set ARCHIVE="-XX:SharedArchiveFile=%JAR%.jsa"

rem Landwright writes UTF-8. chcp would swallow piped input if it were not given nul.
set "PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
chcp 65001 <nul >nul
"%FOUND%" %TIERS% -XX:+UseSerialGC -Xlog:disable %ARCHIVE% "-Dlandwright.archive=%JAR%" %LANDWRIGHT_OPTS% -jar "%JAR%" %*
set "CODE=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
exit /b %CODE%
