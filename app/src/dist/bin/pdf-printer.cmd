@echo off
rem Starts PDF Printer. JAVA_HOME chooses the runtime, and JAVA_OPTS adds options to it.
setlocal

set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

rem A short command ends before the optimising compiler pays off.
set "OPTIONS=-XX:TieredStopAtLevel=1"
set "COMMAND=%~1"
if "%~1"=="--config" set "COMMAND=%~3"
rem With the usual inlining, a worker's compiler is busy for minutes.
set "LASTING=-XX:FreqInlineSize=35 -XX:MaxInlineLevel=4 -XX:InlineSmallCode=500"
if "%COMMAND%"=="work" set "OPTIONS=%LASTING%"
if "%COMMAND%"=="serve" set "OPTIONS=%LASTING%"

"%JAVA%" -Dfile.encoding=UTF-8 -Djava.awt.headless=true %OPTIONS% %JAVA_OPTS% -jar "%~dp0..\lib\pdf-printer.jar" %*
exit /b %ERRORLEVEL%
