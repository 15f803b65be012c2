@echo off
rem Starts camwall with the Java of JAVA_HOME, or else of PATH.
rem The JVM's flags are in lib\jvm.options, and JAVA_OPTS overrides them.
rem No variable is expanded inside brackets, as a path may hold one: Program Files (x86).
setlocal EnableExtensions DisableDelayedExpansion
set NoDefaultCurrentDirectoryInExePath=1

rem Only dir tells where a link points. A relative target starts at the link's folder.
set "launcher=%~f0"
pushd "%~dp0"
for /f "tokens=2 delims=[]" %%T in ('dir /a:l "%~nx0" 2^>nul ^| findstr /c:"<SYMLINK>"') do set "launcher=%%~fT"
popd
for %%L in ("%launcher%") do set "lib=%%~dpL..\lib"

if not defined JAVA_HOME goto ask
set "JAVA_HOME=%JAVA_HOME:"=%"
set "problem=found no %JAVA_HOME%\bin\java.exe"
if not exist "%JAVA_HOME%\bin\java.exe" goto fail
set "PATH=%JAVA_HOME%\bin;%PATH%"

:ask
set "found="
for /f "tokens=2,3" %%A in ('java -version 2^>^&1') do if "%%A"=="version" if not defined found set "found=%%~B"
set "problem=found no java that runs"
if not defined found goto fail
set "problem=found version %found%"
for /f "delims=.-+_" %%M in ("%found%") do if %%M LSS 17 goto fail

java "@%lib%\jvm.options" "-Dcamwall.launcher=%launcher%" %JAVA_OPTS% -cp "%lib%\*" dev.camwall.client.cli.Main %*
exit /b %ERRORLEVEL%

:fail
for %%P in ("%problem%") do >&2 echo camwall needs Java 17 or later, and %%~P. Install one, or set JAVA_HOME to its folder.
rem After a double click, the console would close at once.
if "%~1"=="" pause
exit /b 1
