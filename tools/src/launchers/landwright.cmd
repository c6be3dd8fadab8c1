@echo off
rem Runs Landwright. JAVA_HOME picks the Java, and LANDWRIGHT_OPTS adds options for it, such as -Xmx2g.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"

rem Short commands end before the optimising compiler would pay for itself.
set "TIERS=-XX:TieredStopAtLevel=1"
if "%~1"=="sweep" set "TIERS="
if "%~1"=="studio" set "TIERS="

"%JAVA%" %TIERS% -XX:+UseSerialGC %LANDWRIGHT_OPTS% -jar "%~dp0..\lib\landwright.jar" %*
exit /b %ERRORLEVEL%
